import type { MatchResult, Seat, Standing } from "@nightkeeper/engine/core";
import type { rpc } from "@/network/rpc";

type Correction = Awaited<ReturnType<typeof rpc.history.correction.query>>;

export interface AsCorrected {
  /** The history's standings, where they take the place of the table's own. */
  standings: Standing[] | undefined;
  /** The result is undone, and the history keeps it meanwhile for the sake of its corrected names or time. */
  kept: boolean;
}

/** What a table's screens show once its match has been corrected in the history, so that there is one result. */
export function asCorrected(result: MatchResult | null, correction: Correction | undefined): AsCorrected {
  if (!correction) return { standings: undefined, kept: false };
  const { players, ownScores } = correction;
  const playerAt = (seat: Seat): (typeof players)[number] | undefined =>
    players.find((each) => each.seat === seat);
  const agrees = result?.standings.every(
    ({ seat, score, place }) => playerAt(seat)?.score === score && playerAt(seat)?.place === place,
  );
  return {
    standings: ownScores && !agrees ? [...players].sort((a, b) => a.place - b.place) : undefined,
    kept: !ownScores && !result,
  };
}
