import { createRandom, isRefusal, type Refusal, type Rules, randomBelow } from "../../core";
import type { Payment } from "../books";
import type { Purse } from "../purse";
import { no } from "../refusals";
import { PLAYERS } from "../rule-sets";
import type { LedgerMove, LedgerOptions } from "../schemas";
import { type Opening, openBook } from "./book";
import { preview } from "./entries";
import { checkAmendable, type Fold, fold, type Line } from "./lines";

export interface LedgerView extends Fold {
  opening: Opening;
  lines: Line[];
  /** Undone lines that can be put back, the next one last. */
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
function refold(ledger: Ledger, lines: Line[], changed: number): Refusal | null {
  const folded = fold(ledger.opening, lines);
  if (isRefusal(folded)) {
    const { line, ...refusal } = folded;
    return line === changed ? refusal : no("breaksLaterLine", { line });
  }
  Object.assign(ledger, folded, { lines });
  return null;
}

function setUndone(ledger: Ledger, number: number, undone: boolean): Refusal | null {
  return refold(
    ledger,
    ledger.lines.map((line, index) => (index + 1 === number ? { ...line, undone } : line)),
    number,
  );
}

function stepLedger(ledger: Ledger, move: LedgerMove): LedgerEvent[] | Refusal {
  const { lines, book } = ledger;
  if (move.type === "undo") {
    const line = lines.findLastIndex(({ undone }) => !undone) + 1;
    const refusal = line === 0 ? no("nothingToUndo") : setUndone(ledger, line, true);
    if (!refusal) ledger.redo.push(line);
    return refusal ?? [{ type: "undone", to: "all", line }];
  }
  if (move.type === "redo") {
    const line = ledger.redo.at(-1);
    if (line === undefined) return no("nothingToRedo");
    const refusal = setUndone(ledger, line, false);
    if (!refusal) ledger.redo.pop();
    return refusal ?? [{ type: "redone", to: "all", line }];
  }

  const entered: LedgerEvent = { type: "entered", to: "all", line: lines.length + 1 };
  if (move.type === "amend") {
    const amendment = { entry: move.entry, amends: move.line, undone: false, day: book.day };
    const refusal = checkAmendable(lines, move.line) ?? refold(ledger, [...lines, amendment], move.line);
    if (!refusal) ledger.redo = [];
    return refusal ?? [entered];
  }

  const outcome = preview(book, move);
  if (isRefusal(outcome)) return outcome;
  const { book: after, ...posting } = outcome;
  lines.push({ entry: move, amends: null, undone: false, day: book.day });
  ledger.postings.push(posting);
  ledger.book = after;
  ledger.redo = [];
  return [entered, ...posting.payments];
}

/** The Bloody Inn with real cards: the app is the money track, the checks and the arithmetic. */
export const bloodyInnLedger: Rules<BloodyInnLedger> = {
  version: 1,
  players: PLAYERS,
  setup({ followTurns, firstPlayer, ...options }, seats, seed) {
    const first = (firstPlayer ?? randomBelow(createRandom(seed), seats)) % seats;
    const opening = { options, seats, first, followTurns };
    return { opening, book: openBook(opening), lines: [], postings: [], redo: [], turn: 0 };
  },
  seats: ({ opening }) => opening.seats,
  // A finished game still has a prompt, because its lines can be corrected.
  prompts: ({ turn }) => [{ id: String(turn), actor: "facilitator", defaultMove: null }],
  step(ledger, actor, move) {
    const events = actor === "facilitator" ? stepLedger(ledger, move) : no("notNow");
    if (isRefusal(events)) return events;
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
  view: ({ opening, book, lines, postings, redo }) => ({ opening, book, lines, postings, redo }),
  result: ({ book }) => book.result,
};
