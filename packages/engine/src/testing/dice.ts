import { createRandom, randomBelow, shuffle } from "../core";
import { seedOf } from "./seeds";

export function dice(seed: number) {
  const random = createRandom(seedOf(seed));
  const between = (min, max) => min + randomBelow(random, max - min + 1);
  return {
    random,
    between,
    oneIn: (count) => between(1, count) === 1,
    pick: (items) => items[between(0, items.length - 1)],
    some: (items, count) => shuffle(random, [...items]).slice(0, count),
  };
}
