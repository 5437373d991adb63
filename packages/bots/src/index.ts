import { createRandom, type Seat, type Seed } from "@nightkeeper/engine/core";
import type { DigitalId } from "@nightkeeper/engine/registry";
import { bloodyInnBot } from "./bloody-inn/bot";
import type { Bot, Budget, Decision, Pace } from "./bot";
import { lastNightBot } from "./last-night/bot";
import type { Level } from "./levels";

export type { Advice } from "./bloody-inn/advice";
export type { Budget, Decision } from "./bot";
export * from "./levels";

const BOTS: Record<DigitalId, Bot> = {
  "last-night/digital": lastNightBot,
  "bloody-inn/digital": bloodyInnBot,
};

/** All that a bot is told. The seed is its own, and has nothing to do with the match's. */
export interface Question {
  module: DigitalId;
  level: Level;
  seat: Seat;
  view: unknown;
  seed: Seed;
  budget: Budget;
}

/** Null when the seat has nothing to do. */
export function decide({ module, seed, ...turn }: Question): Decision | null {
  return BOTS[module].decide({ ...turn, random: createRandom(seed) });
}

export const paceOf = (module: DigitalId, publicView: unknown, seat: Seat): Pace | null =>
  BOTS[module].pace(publicView, seat);
