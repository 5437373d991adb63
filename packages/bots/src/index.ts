import { createRandom, type GameTypes, type Seat, type Seed } from "@nightkeeper/engine/core";
import type { DigitalId, ModuleTypes } from "@nightkeeper/engine/registry";
import * as bloodyInn from "./bloody-inn";
import type { Bot, Budget, Decision, Pace, Turn } from "./bot";
import * as lastNight from "./last-night";
import type { Level } from "./levels";
import * as mafia from "./mafia";
import type { SimulationSetup } from "./simulation";

export type { Advice } from "./bloody-inn";
export type { Budget, Decision } from "./bot";
export * from "./levels";
export type { Flags, SimulationSetup } from "./simulation";

/** What each game's folder exports. */
interface GameBots<T extends GameTypes = GameTypes> {
  bot: Bot<T>;
  simulation: SimulationSetup<T>;
}

export const BOTS = {
  "last-night/digital": lastNight,
  "bloody-inn/digital": bloodyInn,
  "mafia/digital": mafia,
} satisfies { [Id in DigitalId]: GameBots<ModuleTypes[Id]> };

/** A module's move, with the reasons that its bot gives. */
export type DecisionOf<Id extends DigitalId> = NonNullable<ReturnType<(typeof BOTS)[Id]["bot"]["decide"]>>;

/** All that a bot is told. The seed is its own, and has nothing to do with the match's. */
export interface Question {
  module: DigitalId;
  level: Level;
  temperaments?: Turn<unknown>["temperaments"];
  seat: Seat;
  view: unknown;
  seed: Seed;
  budget: Budget;
}

const botOf = (module: DigitalId): Bot => BOTS[module].bot;

/** Null when the seat has nothing to do. */
export function decide({ module, seed, ...turn }: Question): Decision | null {
  return botOf(module).decide({ ...turn, random: createRandom(seed) });
}

export const hasTemperaments = (module: DigitalId): boolean => botOf(module).hasTemperaments === true;

export const paceOf = (module: DigitalId, publicView: unknown, seat: Seat): Pace | null =>
  botOf(module).pace(publicView, seat);
