import {
  CHECK,
  foresee,
  type InnMove,
  type InnView,
  isLastDay,
  resampleInn,
} from "@nightkeeper/engine/bloody-inn";
import { createRandom, fork, itemAt, type Random, type Seat, type Seed, sum } from "@nightkeeper/engine/core";
import { best } from "../../bot";
import { type Advice, reasonFor } from "../advice";
import { candidates } from "../candidates";
import { instinct, quickInstinct } from "../instinct";
import { search } from "../search";
import {
  type Ending,
  type Gap,
  gapBetween,
  meanOf,
  type Plan,
  playPlans,
  SOURCES,
  type Source,
} from "./compare";
import type { Choice } from "./decisions";

// The bots run anywhere that the engine does, so they take no environment's types.
declare const performance: { now(): number };

/** Playouts for one action. Other decisions matter less, and get a part of them. */
export const EFFORT = { search: 400, firstLook: 50, closeLook: 250 };
const LESSER = 0.3;

/** A move is a mistake when it is this many francs worse, even two standard errors down. */
export const LEAST_MISTAKE = 2;

/** What a move brought on at once, or left for the morning. */
export interface Harm {
  kind: "spilt" | "foundByPolice" | "leftUnburied" | "unpaid";
  count: number;
  francs: number;
}

export interface Mistake {
  francs: number;
  /** Of the move that was played, where the better one avoids it. */
  harm: Harm | null;
  /** What the better move does at once. */
  why: Omit<Advice, "expected">;
  /** Where most of the difference lay in the games that were played out. */
  mostly: { source: Source; francs: number } | null;
}

export interface Weighed {
  at: number;
  day: number;
  played: InnMove;
  /** The hard bot's move. */
  best: InnMove;
  /** The mean final score after the move that was played. */
  expected: number;
  mistake: Mistake | null;
}

export function botsMove({ view }: Choice, seat: Seat, iterations: number, random: Random): InnMove {
  const imagined = resampleInn(view, random);
  return view.phase === "night"
    ? search(view, seat, candidates(imagined, seat), quickInstinct, random, { iterations }).move
    : instinct(imagined, seat);
}

export interface Comparison extends Gap {
  better: Ending[];
  played: Ending[];
}

/** The move that was played gets the benefit of the doubt: its player's own next action, or the bot's, whichever does more for it. */
export function compare(
  { view, played }: Choice,
  seat: Seat,
  move: InnMove,
  worlds: number,
  random: Random,
): Comparison {
  const plans: Plan[] = [{ move }, { move: played.move }, ...(played.next ? [played] : [])];
  const [better = [], ...own] = playPlans(view, seat, plans, worlds, random);
  const kinder = best(own, (endings) => meanOf(endings));
  return { ...gapBetween(better, kinder), better, played: kinder };
}

function harmOf(view: InnView, seat: Seat, played: InnMove, better: InnMove): Harm | null {
  const [own, other] = [played, better].map((move) =>
    "targets" in move || move.type === "launder" || move.type === "pass" ? foresee(view, seat, move) : null,
  );
  if (!own || !other) return null;
  if (own.lost > other.lost) return { kind: "spilt", count: 1, francs: own.lost };
  if (own.actsAgain) return null;
  const { exposed, unpaid } = own;
  if (exposed > other.exposed)
    return {
      kind: isLastDay(view) ? "leftUnburied" : "foundByPolice",
      count: exposed,
      francs: exposed * CHECK,
    };
  return unpaid > other.unpaid ? { kind: "unpaid", count: unpaid, francs: unpaid } : null;
}

function mistakeIn(
  { view, played: { move } }: Choice,
  seat: Seat,
  bots: InnMove,
  comparison: Comparison,
): Mistake | null {
  const { francs, error, better, played } = comparison;
  if (francs - 2 * error < LEAST_MISTAKE) return null;
  const parts = SOURCES.map((source) => ({
    source,
    francs: Math.round(meanOf(better, source) - meanOf(played, source)),
  }));
  // What the cap took shows as smaller takings too, and is the plainer reason.
  const mostly = best(
    parts,
    (part) => part.francs + (part.source === "cap" && part.francs >= francs / 2 ? 1000 : 0),
  );
  const harm = harmOf(view, seat, move, bots);
  // Beside a plain cause, a small part of the difference would only mislead.
  const tells = mostly.francs >= (harm ? francs / 2 : 1);
  return {
    francs: Math.round(francs),
    harm,
    why: reasonFor(view, seat, bots),
    mostly: tells ? mostly : null,
  };
}

/** Each look is in fresh decks, so the luck that made a move seem best, or worth a closer look, is not counted again. */
function weigh(choice: Choice, seat: Seat, effort: number, random: Random): Weighed {
  const { at, view, played } = choice;
  const scaled = (playouts: number): number => Math.max(12, Math.round(playouts * effort));
  const move = botsMove(choice, seat, scaled(EFFORT.search), random);
  const first = compare(choice, seat, move, scaled(EFFORT.firstLook), random);
  const doubtful = first.francs + first.error > LEAST_MISTAKE * 1.5;
  const last = doubtful ? compare(choice, seat, move, scaled(EFFORT.closeLook), random) : first;
  return {
    ...{ at, day: view.day, played: played.move, best: move },
    expected: Math.round(meanOf(last.played)),
    mistake: doubtful ? mistakeIn(choice, seat, move, last) : null,
  };
}

interface Request {
  choices: Choice[];
  seat: Seat;
  seed: Seed;
  /** A slow device plays fewer games out, and so finds fewer of the small mistakes. */
  limitMs: number;
  onProgress?(share: number): void;
}

/** Weighs each of a player's decisions against the hard bot's. */
export function review({ choices, seat, seed, limitMs, onProgress }: Request): Weighed[] {
  const began = performance.now();
  const random = createRandom(seed);
  const lastDay = choices.at(-1)?.view.day ?? 0;
  const shareOf = ({ view }: Choice): number => (view.phase === "night" ? 1 : LESSER);
  // A playout is as long as what is left of the game.
  const sizes = choices.map((choice) => (lastDay - choice.view.day + 1) * shareOf(choice) ** 2);
  let [done, worked] = [0, 0];
  return choices.map((choice, index) => {
    const spent = performance.now() - began;
    const needed = (spent / worked) * (sum(sizes) - done);
    const pace = worked > 0 ? Math.min(1, Math.max(0, limitMs - spent) / needed) : 1;
    const weighed = weigh(choice, seat, pace * shareOf(choice), fork(random));
    done += itemAt(sizes, index);
    worked += itemAt(sizes, index) * Math.max(pace, 0.05);
    onProgress?.(done / sum(sizes));
    return weighed;
  });
}
