import type { LogEntry, Rules } from "@nightkeeper/engine/core";

type Played = Pick<LogEntry, "id" | "move">;

export function kindOf(move: unknown): "undo" | "redo" | null {
  const type = move instanceof Object && "type" in move ? move.type : null;
  return type === "undo" || type === "redo" ? type : null;
}

/** The entries of this log that stand and can be undone, and those that can be brought back. The last of each is next. */
export function undoStacks<Entry extends Played>(
  log: readonly Entry[],
  rules: Rules,
): Record<"undo" | "redo", Entry[]> {
  const standing: Entry[] = [];
  let undone: Entry[] = [];
  for (const entry of log) {
    const kind = kindOf(entry.move);
    if (kind === "undo") undone.push(...standing.splice(-1));
    else if (kind === "redo") standing.push(...undone.splice(-1));
    else if (!rules.outlastsUndo?.(entry.move)) {
      standing.push(entry);
      undone = [];
    }
  }
  return { undo: standing, redo: undone };
}
