export { calledAs } from "./companion/calls";
export { checkTurn, holderNumber, mayLeaveAt, turnsTonight } from "./companion/match";
export * from "./companion/rules";
export * from "./companion/script";
export { mostAccused } from "./day";
export { possibleMafias } from "./deduction";
export { isToMove } from "./digital/random-move";
export * from "./digital/rules";
export { digitalScript } from "./digital/script";
export { askedAt, type DigitalView, MOST_STATEMENTS, statementsBy } from "./digital/state";
export * from "./honours";
export * from "./line-up";
export { MAFIA_REFUSALS } from "./refusals";
export type { CompanionMove, CompanionOptions, DigitalMove, DigitalOptions } from "./schemas";
export * from "./script";
export {
  type Day,
  type Death,
  isDark,
  STATEMENTS,
  type Statement,
  type Story,
  seatsWith,
  type TownEvent,
} from "./state";
export { findingsOf, isLastChance, policeClaims, type Secrets, type TownView } from "./view";
