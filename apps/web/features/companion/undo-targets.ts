import type { LogEntry } from "@nightkeeper/engine/core";

type Played = Pick<LogEntry, "id" | "move">;

export function kindOf(move: unknown): "undo" | "redo" | null {
  const type = move instanceof Object && "type" in move ? move.type : null;
  return type === "undo" || type === "redo" ? type : null;
}

/** The entry that an Undo would take back after this log, and the one that a Redo would bring back. */
export function undoTargets<Entry extends Played>(
  log: readonly Entry[],
): Record<"undo" | "redo", Entry | undefined> {
  const standing: Entry[] = [];
  let undone: Entry[] = [];
  for (const entry of log) {
    const kind = kindOf(entry.move);
    if (kind === "undo") undone.push(...standing.splice(-1));
    else if (kind === "redo") standing.push(...undone.splice(-1));
    else {
      standing.push(entry);
      undone = [];
    }
  }
  return { undo: standing.at(-1), redo: undone.at(-1) };
}
