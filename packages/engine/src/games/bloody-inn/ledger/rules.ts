import { createRandom, isRefusal, type Refusal, type Rules, randomBelow, range } from "../../../core";
import type { Payment } from "../books";
import type { Purse } from "../purse";
import { refuse } from "../refusals";
import { PLAYERS } from "../rule-sets";
import type { Amendment, LedgerMove, LedgerOptions } from "../schemas";
import { type Opening, openBook } from "./book";
import { preview } from "./entries";
import { checkAmendable, type Fold, fold, type Line, withAmendments } from "./lines";

export interface LedgerView extends Fold {
  opening: Opening;
  lines: Line[];
  /** The first line of each undone move that can be put back, the next one last. */
  redo: number[];
}

export type LedgerEvent =
  | Payment
  | { type: "recomputed"; to: "all"; purses: Purse[] }
  | { type: "entered" | "undone" | "redone"; to: "all"; line: number };

export interface BloodyInnLedger {
  options: LedgerOptions;
  state: LedgerView & { turn: number };
  move: LedgerMove;
  event: LedgerEvent;
  view: LedgerView;
}

type Ledger = BloodyInnLedger["state"];

/** Takes a changed list of lines, unless one of them could then not have happened. */
function refold(ledger: Ledger, lines: Line[], changed: number[]): Refusal | null {
  const folded = fold(ledger.opening, lines);
  if (isRefusal(folded)) {
    const { line, ...refusal } = folded;
    return changed.includes(line) ? refusal : refuse("breaksLaterLine", { line });
  }
  Object.assign(ledger, folded, { lines });
  return null;
}

function setUndone(ledger: Ledger, numbers: number[], undone: boolean): Refusal | null {
  const lines = ledger.lines.map((line, index) => (numbers.includes(index + 1) ? { ...line, undone } : line));
  return refold(ledger, lines, numbers);
}

/** The numbers of the lines that one move made, from the first of them. */
function madeWith(lines: readonly Line[], first: number): number[] {
  let count = 1;
  while (lines[first + count - 1]?.joined) count++;
  return range(count, first);
}

function undo(ledger: Ledger): LedgerEvent[] | Refusal {
  const first = ledger.lines.findLastIndex(({ undone, joined }) => !undone && !joined) + 1;
  if (first === 0) return refuse("nothingToUndo");
  const numbers = madeWith(ledger.lines, first);
  const refusal = setUndone(ledger, numbers, true);
  if (!refusal) ledger.redo.push(first);
  return refusal ?? numbers.map((line) => ({ type: "undone", to: "all", line }));
}

function redo(ledger: Ledger): LedgerEvent[] | Refusal {
  const first = ledger.redo.at(-1);
  if (first === undefined) return refuse("nothingToRedo");
  const numbers = madeWith(ledger.lines, first);
  const refusal = setUndone(ledger, numbers, false);
  if (!refusal) ledger.redo.pop();
  return refusal ?? numbers.map((line) => ({ type: "redone", to: "all", line }));
}

function amend(ledger: Ledger, amendments: Amendment[]): LedgerEvent[] | Refusal {
  const { lines, book } = ledger;
  const changed = amendments.map(({ line }) => line);
  const refusal =
    changed.map((line) => checkAmendable(lines, line)).find(isRefusal) ??
    refold(ledger, withAmendments(lines, amendments, book.day), changed);
  if (refusal) return refusal;
  ledger.redo = [];
  return range(amendments.length, lines.length + 1).map((line) => ({ type: "entered", to: "all", line }));
}

function stepLedger(ledger: Ledger, move: LedgerMove): LedgerEvent[] | Refusal {
  if (move.type === "undo") return undo(ledger);
  if (move.type === "redo") return redo(ledger);
  if (move.type === "amend") return amend(ledger, [move, ...(move.together ?? [])]);

  const { lines, book } = ledger;
  const outcome = preview(book, move);
  if (isRefusal(outcome)) return outcome;
  const { book: after, ...posting } = outcome;
  lines.push({ entry: move, amends: null, undone: false, day: book.day });
  ledger.postings.push(posting);
  ledger.book = after;
  ledger.redo = [];
  return [{ type: "entered", to: "all", line: lines.length }, ...posting.payments];
}

/** The Bloody Inn with real cards: the app is the money track, the checks and the arithmetic. */
export const bloodyInnLedger: Rules<BloodyInnLedger> = {
  version: 1,
  players: PLAYERS,
  setup({ followTurns, moneyOnly, firstPlayer, ...options }, seats, seed) {
    const first = (firstPlayer ?? randomBelow(createRandom(seed), seats)) % seats;
    const opening = { options, seats, first, followTurns, ...(moneyOnly && { moneyOnly }) };
    return { opening, book: openBook(opening), lines: [], postings: [], redo: [], turn: 0 };
  },
  seats: ({ opening }) => opening.seats,
  // A finished game still has a prompt, because its lines can be corrected.
  prompts: ({ turn }) => [{ id: String(turn), actor: "facilitator", defaultMove: null }],
  step(ledger, actor, { by, ...move }) {
    const made = ledger.lines.length;
    const events = actor === "facilitator" ? stepLedger(ledger, move) : refuse("notNow");
    if (isRefusal(events)) return events;
    if (by !== undefined) for (const line of ledger.lines.slice(made)) line.by = by;
    ledger.turn++;
    // These change balances with no payment of their own, and a replay has only events to go by.
    if (move.type === "undo" || move.type === "redo" || move.type === "amend")
      events.push({
        type: "recomputed",
        to: "all",
        purses: ledger.book.players.map(({ cash, checks }) => ({ cash, checks })),
      });
    return events;
  },
  // A step replaces the book, a line or a posting, and never changes one.
  copy: (ledger) => ({
    ...ledger,
    lines: [...ledger.lines],
    postings: [...ledger.postings],
    redo: [...ledger.redo],
  }),
  view: ({ opening, book, lines, postings, redo }) => ({ opening, book, lines, postings, redo }),
  result: ({ book }) => book.result,
};
