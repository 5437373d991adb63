import {
  checkAction,
  checkLaunder,
  type Inn,
  type InnMove,
  type InnView,
  play,
  playerAt,
  REASONS,
  type Reason,
  resampleInn,
} from "@nightkeeper/engine/bloody-inn";
import { itemAt, type Random, range, type Seat, sum } from "@nightkeeper/engine/core";
import { quickInstinct } from "../instinct";
import { copyInn, playToEnd } from "../search";

/** A move, and perhaps the action that its player had in mind to follow it that night. */
export interface Plan {
  move: InnMove;
  next?: InnMove | undefined;
}

/** Where francs come from or go. `cap` is what was lost over 40F, which the others do not count. */
export const SOURCES = ["burial", "annex", "rent", "bonus", "fine", "wages", "cap"] as const;
export type Source = (typeof SOURCES)[number];

/** How one playout ended for a seat. */
export type Ending = Record<Source | "score", number>;

function endingOf(inn: Inn, seat: Seat, score: number): Ending {
  const { takings, lost } = playerAt(inn, seat);
  const from = (...reasons: Reason[]): number =>
    sum(reasons.map((reason) => takings[REASONS.indexOf(reason)] ?? 0));
  // Where the rules take no final fine, unburied corpses come off the score alone.
  const unburied = inn.rules.finalFine ? 0 : (inn.result?.breakdowns[seat]?.corpseCost ?? 0);
  return {
    score,
    burial: from("burial"),
    annex: from("annex"),
    rent: from("rent", "roomService", "gardens"),
    bonus: from("bonus"),
    fine: inn.result?.caught ? -from(...REASONS) : from("fine") - unburied,
    wages: from("wages"),
    cap: -lost,
  };
}

function isLegal(inn: Inn, seat: Seat, move: InnMove): boolean {
  if (move.type === "launder") return !checkLaunder(playerAt(inn, seat), move.checks);
  return "targets" in move ? !checkAction(inn, seat, move) : move.type === "pass";
}

function playOut(world: Inn, seat: Seat, { move, next }: Plan): Ending {
  const inn = copyInn(world);
  play(inn, seat, move, []);
  const scores = playToEnd(inn, (now, asked) =>
    next && asked === seat && now.day === world.day && now.phase === "night" && isLegal(now, seat, next)
      ? next
      : quickInstinct(now, asked),
  );
  return endingOf(inn, seat, itemAt(scores, seat));
}

/** By plan, how each of so many games ends. All plans meet the same decks, dealt from the view alone. */
export function playPlans(
  view: InnView,
  seat: Seat,
  plans: Plan[],
  worlds: number,
  random: Random,
): Ending[][] {
  const dealt = range(worlds).map(() => resampleInn(view, random));
  return plans.map((plan) => dealt.map((world) => playOut(world, seat, plan)));
}

export const meanOf = (endings: Ending[], what: keyof Ending = "score"): number =>
  sum(endings.map((ending) => ending[what])) / endings.length;

export interface Gap {
  /** How many francs the second plan ends below the first, on average. */
  francs: number;
  /** The standard error of that. */
  error: number;
}

export function gapBetween(better: Ending[], worse: Ending[]): Gap {
  const gaps = better.map(({ score }, index) => score - itemAt(worse, index).score);
  const francs = sum(gaps) / gaps.length;
  return {
    francs,
    error: Math.sqrt(sum(gaps.map((gap) => (gap - francs) ** 2)) / (gaps.length - 1) / gaps.length),
  };
}
