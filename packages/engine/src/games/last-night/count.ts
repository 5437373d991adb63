import { itemAt, range, type Seat } from "../../core";
import type { Field } from "./components";

const ADJUSTMENT = { killPlus: 1, killMinus: -1, keep: 0 } as const;

export interface Count {
  killCards: number;
  field: Field;
  /** Each seat that the count touches, in order. The last one is marked. */
  path: Seat[];
  marked: Seat | null;
}

/** Counts round the living seats, given clockwise, from the police's left. */
export function countSeats(living: readonly Seat[], police: Seat, killCards: number, field: Field): Count {
  const count = field === "void" ? 0 : killCards + ADJUSTMENT[field];
  const start = living.indexOf(police);
  const path = range(count, 1).map((steps) => itemAt(living, (start + steps) % living.length));
  return { killCards, field, path, marked: path.at(-1) ?? null };
}
