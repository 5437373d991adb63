import { type Honour, honour, itemAt, range, type Seat } from "../../core";
import type { Breakdown, InnResult } from "./scoring";

export type InnHonour = "gravedigger" | "landlord" | "builder" | "fined";

/** Those that somebody earned, each counted in francs. */
export function honoursOf({ breakdowns }: InnResult): Honour<InnHonour>[] {
  const seats = range(breakdowns.length);
  const takings = (seat: Seat): Breakdown["takings"] => itemAt(breakdowns, seat).takings;
  return [
    ...honour("gravedigger", seats, (seat) => takings(seat).burial),
    ...honour("landlord", seats, (seat) => takings(seat).rent + takings(seat).roomService),
    ...honour("fined", seats, (seat) => -takings(seat).fine),
    ...honour("builder", seats, (seat) => takings(seat).annex + takings(seat).bonus),
  ];
}
