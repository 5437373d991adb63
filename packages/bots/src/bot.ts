import { type GameTypes, itemAt, type Random, randomBelow, type Seat } from "@nightkeeper/engine/core";
import type { Level, Temperament } from "./levels";

/** A table gives time. A simulation gives iterations, so that a seed repeats. */
export type Budget = { ms: number } | { iterations: number };

export interface Turn<View> {
  view: View;
  seat: Seat;
  level: Level;
  /** By seat. A person has none, and nor has a stand-in, which plays plainly. */
  temperaments?: (Temperament | null)[] | undefined;
  random: Random;
  budget: Budget;
}

export interface Decision<Move = unknown, Advice = unknown> {
  move: Move;
  /** Why, as data, for a hint. */
  advice?: Advice;
}

export interface Pace {
  /** From the prompt to the move. */
  waitMs: number;
  /** How much of that may be spent thinking. */
  thinkMs: number;
  /** With nothing to do, it is asked again whenever someone else has moved, and so can answer them. */
  listens?: boolean;
}

export interface Bot<T extends GameTypes = GameTypes, Advice = unknown> {
  hasTemperaments?: true;
  decide(turn: Turn<T["view"]>): Decision<T["move"], Advice> | null;
  /** From the shared screen's view alone, so that a bot's pace cannot tell its secrets. Null when it will not move. */
  pace(publicView: T["view"], seat: Seat): Pace | null;
}

const GRAIN = 1_000_000;
export const unit = (random: Random): number => randomBelow(random, GRAIN) / GRAIN;
export const chance = (random: Random, probability: number): boolean => unit(random) < probability;

/** The first of the items that score highest. */
export function best<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  let [top, topScore] = [itemAt(items, 0), Number.NEGATIVE_INFINITY];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > topScore) [top, topScore] = [item, score];
  }
  return top;
}
