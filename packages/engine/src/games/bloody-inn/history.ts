import { z } from "zod";
import { itemAt, type ModuleHistory, type Seat, type SeatSummary } from "../../core";
import { recordedNumber } from "../../core/history-fields";
import { BONUS_CARDS } from "./cards";
import type { BloodyInn } from "./digital/rules";
import type { BloodyInnLedger } from "./ledger/rules";
import type { BloodyInnScoreSheet } from "./score-sheet";
import type { InnResult } from "./scoring";

export const details = z.object({
  breakdown: z
    .object({
      cash: recordedNumber,
      checks: recordedNumber,
      corpses: recordedNumber,
      corpseCost: recordedNumber,
      lost: recordedNumber,
      buried: recordedNumber,
      lastFine: recordedNumber.optional(),
      bonuses: z.array(z.object({ card: z.enum(BONUS_CARDS), francs: recordedNumber })).max(9),
    })
    .optional(),
  wealth: z.array(recordedNumber).max(999).optional(),
});
export type Details = z.infer<typeof details>;

/** `first` is null for a score sheet, which saw nothing of the game but its end. */
function summarize(result: InnResult | null, seat: Seat, first: Seat | null): SeatSummary<Details> {
  if (!result) throw new Error("Only a finished game has a summary");
  const { takings, lostInAll, ...breakdown } = itemAt(result.breakdowns, seat);
  const { burial, annex, roomService, rent, gardens, bonus, fine, wages } = takings;
  return {
    first: first === seat,
    lost: result.caught,
    details: result.caught ? null : { breakdown, wealth: result.wealth.map((day) => itemAt(day, seat)) },
    facts:
      first === null
        ? {}
        : {
            tracked: 1,
            burial,
            annex,
            roomService,
            rent: rent + gardens,
            bonus,
            fine: 0 - fine,
            wages: 0 - wages,
            cap: lostInAll,
          },
  };
}

export const ledgerHistory: ModuleHistory<BloodyInnLedger, Details> = {
  summarize: ({ book, opening }, seat) => summarize(book.result, seat, opening.first),
  rounds: ({ book }) => book.wealth.length,
};

export const scoreSheetHistory: ModuleHistory<BloodyInnScoreSheet, Details> = {
  summarize: ({ result }, seat) => summarize(result, seat, null),
  options: ({ options }) => options,
  resultOnly: true,
};

export const digitalHistory: ModuleHistory<BloodyInn, Details> = {
  // The first player's marker has moved on by one seat each day.
  summarize: ({ inn: { result, first, day, players } }, seat) =>
    summarize(result, seat, (first + (day - 1) * (players.length - 1)) % players.length),
};
