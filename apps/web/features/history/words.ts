import type { MatchRecord, PlayerRecord } from "@nightkeeper/api";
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
