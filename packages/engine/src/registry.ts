import type { ZodType } from "zod";
import { bloodyInnLedger, bloodyInn as bloodyInnRules, bloodyInnScoreSheet } from "./bloody-inn";
import * as bloodyInn from "./bloody-inn/schemas";
import type { DigitalRules, GameTypes, Rules } from "./core";
import { lastNightCompanion, lastNight as lastNightRules } from "./last-night";
import * as lastNight from "./last-night/schemas";

export type GameId = "last-night" | "bloody-inn";

/** A set of rules with the parsers for what reaches it from outside. */
export interface RuleModule<T extends GameTypes = GameTypes> {
  game: GameId;
  rules: Rules<T>;
  options: ZodType<T["options"]>;
  move: ZodType<T["move"]>;
}

function register<T extends GameTypes>(module: RuleModule<T>): RuleModule {
  return module;
}

/** The keys are stored with each table, so they never change. */
export const COMPANIONS = {
  "last-night/companion": register({
    game: "last-night",
    rules: lastNightCompanion,
    options: lastNight.companionOptions,
    move: lastNight.companionMove,
  }),
  "bloody-inn/ledger": register({
    game: "bloody-inn",
    rules: bloodyInnLedger,
    options: bloodyInn.ledgerOptions,
    move: bloodyInn.ledgerMove,
  }),
  "bloody-inn/score-sheet": register({
    game: "bloody-inn",
    rules: bloodyInnScoreSheet,
    options: bloodyInn.innOptions,
    move: bloodyInn.scoreSheetMove,
  }),
};
export type CompanionId = keyof typeof COMPANIONS;

export interface DigitalModule<T extends GameTypes = GameTypes> extends RuleModule<T> {
  rules: DigitalRules<T>;
  /** The facilitator's move that stops a match and scores it, in a game that has one. */
  stop?: T["move"];
}

function registerDigital<T extends GameTypes>(module: DigitalModule<T>): DigitalModule {
  return module;
}

export const DIGITAL = {
  "last-night/digital": registerDigital({
    game: "last-night",
    rules: lastNightRules,
    options: lastNight.digitalOptions,
    move: lastNight.digitalMove,
    stop: { type: "stop" },
  }),
  "bloody-inn/digital": registerDigital({
    game: "bloody-inn",
    rules: bloodyInnRules,
    options: bloodyInn.innOptions,
    move: bloodyInn.innMove,
  }),
};

export type DigitalId = keyof typeof DIGITAL;

export const MODULES = { ...COMPANIONS, ...DIGITAL };
export type ModuleId = keyof typeof MODULES;
