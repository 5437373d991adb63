import type { Seat, Standing } from "../../../core";
import { playerAt } from "../books";
import { wealthOf } from "../purse";
import type { Book } from "./book";

/** A step from a player's money to their score. No franc moves, and the total may go below 0. */
export interface ClosingLine {
  seat: Seat;
  reason: "unburied" | "caught" | "corrected";
  francs: number;
  total: number;
}

/**
 * What a finished game's scores hold that its payments do not. It is worked out and never stored.
 * `corrected` are standings that were put in the place of the book's own.
 */
export function closingLines(book: Book, corrected: readonly Standing[] = []): ClosingLine[] {
  const { result } = book;
  if (!result) return [];
  const totals = book.players.map(wealthOf);
  const stepsTo = (standings: readonly Standing[], reason: ClosingLine["reason"]): ClosingLine[] =>
    book.players.flatMap((_, seat) => {
      const before = totals[seat] ?? 0;
      const total = standings.find((standing) => standing.seat === seat)?.score ?? before;
      totals[seat] = total;
      return total === before ? [] : { seat, reason, francs: total - before, total };
    });
  return [
    ...stepsTo(result.standings, result.caught ? "caught" : "unburied"),
    ...stepsTo(corrected, "corrected"),
  ];
}

/** A player's wealth while the game runs, and their score once it is over. */
export function totalOf(book: Book, seat: Seat, corrected: readonly Standing[] = []): number {
  const last = closingLines(book, corrected).findLast((line) => line.seat === seat);
  return last?.total ?? wealthOf(playerAt(book, seat));
}
