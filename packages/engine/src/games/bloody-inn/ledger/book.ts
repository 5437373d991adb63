import { range, type Seat } from "../../../core";
import { type Books, type Innkeeper, newInnkeeper, noteWealth, playerAt } from "../books";
import type { Rank } from "../cards";
import type { InnOptions } from "../rule-sets";
import { ACTIONS_A_NIGHT, STARTING_PEASANTS, switchesFor } from "../rule-sets";
import type { InnResult } from "../scoring";

export interface LedgerPlayer extends Innkeeper {
  corpses: number;
  keys: number;
  serviceTokens: number;
  /** Taken tonight. */
  actions: number;
  /** Guesses for the next morning, since the cards are on the table and not here. */
  guests: Rank[];
  accomplices: number;
}

/** Where a game with real cards stands, as far as its entries tell. */
export interface Book extends Books<LedgerPlayer> {
  day: number;
  season: 1 | 2;
  phase: "evening" | "night" | "scoring" | "over";
  first: Seat;
  followTurns: boolean;
  moneyOnly?: true;
  stoppedEarly: boolean;
  result: InnResult | null;
}

export interface Opening {
  options: InnOptions;
  seats: number;
  first: Seat;
  followTurns: boolean;
  moneyOnly?: true;
}

export const keepsMoneyOnly = ({ followTurns, moneyOnly }: Book): boolean =>
  !followTurns && moneyOnly === true;

export function openBook({ options, seats, first, followTurns, moneyOnly }: Opening): Book {
  const rules = switchesFor(options, seats);
  const players = range(seats).map(
    (): LedgerPlayer => ({
      ...newInnkeeper(rules),
      corpses: 0,
      keys: 1,
      serviceTokens: 0,
      actions: 0,
      guests: [0],
      accomplices: rules.peasantsDrawWages ? STARTING_PEASANTS : 0,
    }),
  );
  const book: Book = {
    rules,
    players,
    wealth: [],
    day: 1,
    season: 1,
    phase: "evening",
    first,
    followTurns,
    ...(moneyOnly && { moneyOnly }),
    stoppedEarly: false,
    result: null,
  };
  noteWealth(book);
  return book;
}

/**
 * Whose action it is, or null once everyone has had both. An entry out of turn is not refused:
 * the turn waits at whoever was passed over.
 */
export function whoseAction(book: Book): Seat | null {
  const order = range(book.players.length, book.first).map((seat) => seat % book.players.length);
  const fewest = Math.min(...book.players.map(({ actions }) => actions));
  if (fewest >= ACTIONS_A_NIGHT) return null;
  return order.find((seat) => playerAt(book, seat).actions === fewest) ?? null;
}
