import type { LedgerMove } from "@nightkeeper/engine/bloody-inn";
import { type LogEntry, type Refusal, refuse } from "@nightkeeper/engine/core";

/**
 * A correction that was left behind on this device names its lines by number. Past the `shared` entries
 * the other device has given those numbers to lines of its own, which it must not replace.
 */
export function carryOver(
  move: LedgerMove,
  { shared }: { shared: readonly Pick<LogEntry, "events">[] },
): LedgerMove | Refusal {
  if (move.type !== "amend") return move;
  const lines = shared.flatMap(({ events }) => events).filter(({ type }) => type === "entered").length;
  return [move, ...(move.together ?? [])].some(({ line }) => line > lines) ? refuse("linesRenumbered") : move;
}
