import {
  copyBoard,
  type Inn,
  type InnEvent,
  type InnMove,
  type InnView,
  play,
  resampleInn,
} from "@nightkeeper/engine/bloody-inn";
import { itemAt, type Random, type Seat } from "@nightkeeper/engine/core";
import type { Budget } from "../bot";

// The bots run anywhere that the engine does, so they take no environment's types.
declare const performance: { now(): number };

export type Policy = (inn: Inn, seat: Seat) => InnMove;

export const copyInn = (inn: Inn): Inn =>
  Object.assign(copyBoard(inn), {
    deck: inn.deck.slice(),
    leftOut: inn.leftOut.slice(),
    random: { ...inn.random },
  });

/** Plays a game to its end in place, and gives each seat's score. */
export function playToEnd(inn: Inn, policy: Policy): number[] {
  const events: InnEvent[] = [];
  for (let seat = inn.asked[0]; seat !== undefined; seat = inn.asked[0]) {
    const refusal = play(inn, seat, policy(inn, seat), events);
    if (refusal) throw new Error(`A playout's move was refused: ${refusal.refused}`);
  }
  return inn.result?.wealth.at(-1) ?? [];
}

/** A franc of one's own counts for more than one denied to the leading rival. */
function payoff(scores: number[], seat: Seat): number {
  return itemAt(scores, seat) - 0.5 * Math.max(0, ...scores.filter((_, other) => other !== seat));
}

export interface Found {
  move: InnMove;
  /** The seat's mean final score after this move. */
  expected: number;
  iterations: number;
}

/**
 * Information-set search by sequential halving. Every move left in the running is played out in the same
 * resampled decks, so that luck cancels between them, and after each stage the worse half is dropped.
 */
export function search(
  view: InnView,
  seat: Seat,
  moves: InnMove[],
  policy: Policy,
  random: Random,
  budget: Budget,
): Found {
  const began = performance.now();
  const stages = Math.max(1, Math.ceil(Math.log2(moves.length)));
  let running = moves.map((move) => ({ move, payoff: 0, score: 0 }));
  let [iterations, worlds] = [0, 0];
  const spent = (): number =>
    "ms" in budget ? (performance.now() - began) / budget.ms : iterations / budget.iterations;

  for (let stage = 1; stage <= stages; stage++) {
    while (worlds === 0 || (running.length > 1 && spent() < stage / stages)) {
      const world = resampleInn(view, random);
      for (const entry of running) {
        const inn = copyInn(world);
        play(inn, seat, entry.move, []);
        const scores = playToEnd(inn, policy);
        entry.payoff += payoff(scores, seat);
        entry.score += itemAt(scores, seat);
      }
      iterations += running.length;
      worlds++;
    }
    running = running.sort((a, b) => b.payoff - a.payoff).slice(0, Math.ceil(running.length / 2));
  }
  const { move, score } = itemAt(running, 0);
  return { move, expected: Math.round(score / worlds), iterations };
}
