import { createRandom, itemAt, type Random, range, type Seat, type Seed, shuffle } from "../../core";
import { cardsOf, lineUpOf, type Role, type Side, type TownOptions } from "./line-up";

/** `dawn` is on phones only: the picks are closed, and each reads what came of theirs. `dusk` tells how the day ended. */
export type Step = "deal" | "night" | "dawn" | "talk" | "vote" | "defence" | "verdict" | "dusk" | "over";

export const isDark = (step: Step): step is "deal" | "night" | "dawn" =>
  step === "deal" || step === "night" || step === "dawn";

/** The last two claim to be the police. Anyone may say them. */
export const STATEMENTS = ["suspect", "foundMafia", "foundInnocent"] as const;

export interface Statement {
  seat: Seat;
  kind: (typeof STATEMENTS)[number];
  about: Seat;
}

export interface Night {
  /** By seat. Only some roles' picks do anything. */
  picks: (Seat | null)[];
  /** Whom the mafia went for. */
  target: Seat | null;
}

export interface Day {
  /** Who died in the night before it. */
  victim: Seat | null;
  statements: Statement[];
  /** These two are known by name only on phones. */
  ballots: { seat: Seat; suspect: Seat | null }[];
  answers: { seat: Seat; execute: boolean | null }[];
  /** By seat, the votes against each, once they are counted. */
  hands: number[] | null;
  accused: Seat | null;
  verdict: { yes: number; no: number; executed: boolean } | null;
}

export interface Death {
  seat: Seat;
  how: "killed" | "executed" | "left";
  /** From 1. A night has the number of the day after it. */
  day: number;
}

export interface Ending {
  /** Null for a match that was stopped. */
  winner: Side | null;
  by: Death["how"] | "quietDays" | "stopped";
}

/** A match, whichever way it is played. */
export interface Town<Options extends TownOptions = TownOptions> {
  options: Options;
  random: Random;
  step: Step;
  /** Counts the steps. No secret changes it. */
  moment: number;
  roles: Role[];
  nights: Night[];
  days: Day[];
  deaths: Death[];
  /** Days in a row that have ended since anyone last died. */
  quietDays: number;
  ending: Ending | null;
}

export type TownEvent =
  | { type: "picked"; to: Seat[]; seat: Seat; target: Seat }
  | { type: "morning"; to: "all"; victim: Seat | null }
  | ({ type: "said"; to: "all" } & Statement)
  | { type: "counted"; to: "all"; hands: number[]; accused: Seat | null }
  | { type: "judged"; to: "all"; yes: number; no: number; executed: boolean }
  | { type: "left" | "peeked"; to: "all"; seat: Seat }
  | { type: "undone"; to: "all" }
  | { type: "ended"; to: "all"; story: Story };

/** All that happened, which everyone learns at the end. */
export interface Story extends Pick<Town, "roles" | "nights" | "days" | "deaths">, Ending {
  firstNightLook: boolean;
}

export function dealTown<Options extends TownOptions>(
  options: Options,
  seats: number,
  seed: Seed,
): Town<Options> {
  const random = createRandom(seed);
  const roles = shuffle(random, cardsOf(lineUpOf(options, seats)));
  return {
    ...{ options, random, roles },
    ...{ step: "deal", moment: 0, nights: [], days: [], deaths: [], quietDays: 0, ending: null },
  };
}

export function enter(town: Town, step: Step): void {
  town.step = step;
  town.moment++;
}

export const livingIn = ({ roles, deaths }: Pick<Town, "roles" | "deaths">): Seat[] =>
  range(roles.length).filter((seat) => !deaths.some((death) => death.seat === seat));

export const seatsWith = ({ roles }: Pick<Town, "roles">, role: Role): Seat[] =>
  range(roles.length).filter((seat) => roles[seat] === role);

export const tonight = ({ nights }: Town): Night => itemAt(nights, nights.length - 1);
export const today = ({ days }: Town): Day => itemAt(days, days.length - 1);
