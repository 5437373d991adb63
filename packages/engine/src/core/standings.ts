import { itemAt, range } from "./lists";
import type { Seat } from "./seat";

export interface Standing {
  seat: Seat;
  /** 1 is the winner. Equal players share a place, and the next one is skipped. */
  place: number;
  score: number;
}

export interface MatchResult<TieBreak extends string = string> {
  /** Best first. A seat that played no part is left out, so a match that was stopped at once has none. */
  standings: Standing[];
  /** What set the winner apart from the runner-up. */
  decidedBy: "score" | "shared" | TieBreak;
  stoppedEarly: boolean;
}

/** Ranks seats by score and then by each tie-break in turn. More is always better. Both are given by seat. */
export function rankSeats<TieBreak extends string>(
  scores: readonly number[],
  tieBreaks: readonly (readonly [TieBreak, readonly number[]])[],
  seats: readonly Seat[] = range(scores.length),
): Omit<MatchResult<TieBreak>, "stoppedEarly"> {
  const measures = [["score", scores] as const, ...tieBreaks];
  const firstDifference = (a: Seat, b: Seat) => measures.find(([, values]) => values[a] !== values[b]);
  const lead = (a: Seat, b: Seat): number => {
    const values = firstDifference(a, b)?.[1];
    return values ? itemAt(values, a) - itemAt(values, b) : 0;
  };

  const standings = seats
    .map((seat) => ({
      seat,
      score: itemAt(scores, seat),
      place: 1 + seats.filter((rival) => lead(rival, seat) > 0).length,
    }))
    .sort((a, b) => a.place - b.place);
  const [winner, runnerUp] = standings;
  const decidedBy =
    winner && runnerUp ? (firstDifference(winner.seat, runnerUp.seat)?.[0] ?? "shared") : "score";
  return { standings, decidedBy };
}
