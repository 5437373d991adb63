import type { LineUp } from "./format";

/** Teams turned down in a row, after which the second side wins. */
export const MOST_REJECTIONS = 5;

/** What has happened on the track, in order: the fails that a quest met, or a team that was turned down. */
export type QuestEntry = number | "rejected";

export interface QuestTrack {
  /** For each quest so far. */
  played: { fails: number; succeeded: boolean }[];
  rejections: number;
  /** Whether most quests succeeded, once that is settled. */
  outcome: "succeeded" | "failed" | null;
}

export function questTrack(quests: LineUp["quests"], entries: readonly QuestEntry[]): QuestTrack {
  const played = entries
    .filter((entry) => entry !== "rejected")
    .map((fails, index) => ({ fails, succeeded: fails < (quests[index]?.fails ?? 1) }));
  const rejections = entries.length - 1 - entries.findLastIndex((entry) => entry !== "rejected");
  const needed = Math.floor(quests.length / 2) + 1;
  const successes = played.filter(({ succeeded }) => succeeded).length;
  if (quests.length === 0) return { played, rejections, outcome: null };
  const isLost = rejections >= MOST_REJECTIONS || played.length - successes > quests.length - needed;
  return { played, rejections, outcome: successes >= needed ? "succeeded" : isLost ? "failed" : null };
}
