import { clone } from "./lists";
import { isRefusal, type Refusal, refuse } from "./refusal";

/**
 * A state that can take its moves back. Undo replays from a checkpoint, which keeps a snapshot
 * small. A move that shows a secret becomes the new checkpoint, so nothing is undone past it.
 */
export interface Journal<State, Move> {
  present: State;
  checkpoint: State;
  moves: Move[];
  /** Whether the checkpoint is a reveal rather than the start of the match. */
  revealed: boolean;
}

export function openJournal<State, Move>(state: State): Journal<State, Move> {
  return { present: state, checkpoint: clone(state), moves: [], revealed: false };
}

export function sealJournal<State, Move>(journal: Journal<State, Move>): void {
  journal.checkpoint = clone(journal.present);
  journal.moves = [];
  journal.revealed = true;
}

export function checkUndo<State, Move>(journal: Journal<State, Move>): Refusal | null {
  if (journal.moves.length > 0) return null;
  return refuse(journal.revealed ? "undoPastReveal" : "nothingToUndo");
}

export function undoLast<State, Move>(
  journal: Journal<State, Move>,
  step: (state: State, move: Move) => unknown,
): Refusal | null {
  const refusal = checkUndo(journal);
  if (refusal) return refusal;
  const kept = journal.moves.slice(0, -1);
  const state = clone(journal.checkpoint);
  for (const move of kept) {
    const outcome = step(state, move);
    if (isRefusal(outcome)) return outcome;
  }
  journal.present = state;
  journal.moves = kept;
  return null;
}

/** A companion's undo. It counts as a turn, so that no prompt's id comes round again. */
export function undoTurn<State, Move>(
  journal: Journal<State, Move> & { turn: number },
  step: (state: State, move: Move) => unknown,
): Refusal | { type: "undone"; to: "all" }[] {
  const refusal = undoLast(journal, step);
  if (refusal) return refusal;
  journal.turn++;
  return [{ type: "undone", to: "all" }];
}
