import type { MatchRecord, PlayerRecord, Replay } from "@nightkeeper/api";
import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";

export const minutesOf = ({ startedAt, finishedAt }: MatchRecord): number | null =>
  startedAt === null ? null : Math.max(1, Math.round((finishedAt - startedAt) / 60_000));

/** A stored zone may be one that this browser does not know. */
export function zoneOf({ timeZone }: MatchRecord): string {
  try {
    return new Intl.DateTimeFormat("en", { timeZone }).resolvedOptions().timeZone;
  } catch {
    return "UTC";
  }
}

/** In a logged play a seat may never have had a name. Elsewhere its player has deleted their account. */
export function usePlayerName(): (
  player: PlayerRecord | undefined,
  match?: Pick<MatchRecord, "log">,
) => string {
  const t = useTranslations("history");
  return (player, match) => player?.name ?? t(match?.log ? "unnamed" : "anonymous");
}

/** Names by the seat that the log speaks of, which need not be a place among the match's players. */
export const nameInLog =
  (
    { players }: MatchRecord,
    replay: Pick<Replay, "unranked"> | undefined,
    playerName: ReturnType<typeof usePlayerName>,
  ) =>
  (seat: Seat): string =>
    replay?.unranked.find((each) => each.seat === seat)?.name ||
    playerName(players.find((player, index) => (player.seat ?? index) === seat));
