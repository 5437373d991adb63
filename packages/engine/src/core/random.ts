import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { itemAt, range } from "./lists";

/** 128 bits as 32 hex digits. */
export type Seed = string;

/** The generator's state, as JSON, so that it is stored and copied with the match. */
export interface Random {
  words: readonly number[];
}

export function createRandom(seed: Seed): Random {
  const words = range(4).map((i) => Number.parseInt(seed.slice(i * 8, i * 8 + 8), 16) | 0);
  // The generator never leaves the all-zero state.
  const generator = xoroshiro128plusFromState(words.some(Boolean) ? words : [1, 0, 0, 0]);
  // Seeds that people type differ in few bits; a jump spreads the difference over all of them.
  generator.jump();
  return { words: generator.getState() };
}

/** A second generator, which does not disturb the first beyond this call. */
export function fork(random: Random): Random {
  return { words: range(4).map(() => randomBelow(random, 2 ** 31) | 1) };
}

/** A whole number from 0 up to, but not including, `bound`. */
export function randomBelow(random: Random, bound: number): number {
  const generator = xoroshiro128plusFromState(random.words);
  const value = uniformInt(generator, 0, bound - 1);
  random.words = generator.getState();
  return value;
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return itemAt(items, randomBelow(random, items.length));
}

/** Shuffles in place, and returns the same list. */
export function shuffle<T>(random: Random, items: T[]): T[] {
  const generator = xoroshiro128plusFromState(random.words);
  for (let i = items.length - 1; i > 0; i--) {
    const j = uniformInt(generator, 0, i);
    const held = itemAt(items, i);
    items[i] = itemAt(items, j);
    items[j] = held;
  }
  random.words = generator.getState();
  return items;
}
