import type { Seat } from "@nightkeeper/engine/core";

/** What the count did to the seat that it marked, as a key of the `lastNight.marking` messages. */
export function markingOf(
  marked: Seat | null,
  { eliminated, police }: { eliminated: Seat[]; police: Seat },
): "nobody" | "eliminated" | "police" | "marked" {
  if (marked === null) return "nobody";
  if (eliminated.includes(marked)) return "eliminated";
  return marked === police ? "police" : "marked";
}
