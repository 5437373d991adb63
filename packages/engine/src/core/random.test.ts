import { expect, test } from "vitest";
import { range } from "./lists";
import { createRandom, shuffle } from "./random";

const seed = (n: number) => n.toString(16).padStart(32, "0");

test("the generator carries on from its JSON as if it had never been stored", () => {
  const random = createRandom(seed(1));
  shuffle(random, range(10));
  const stored = JSON.parse(JSON.stringify(random));
  expect(shuffle(stored, range(30))).toEqual(shuffle(random, range(30)));
});

test("neighbouring seeds deal every order about equally often", () => {
  const seen = new Map<string, number>();
  for (const n of range(6000)) {
    const order = shuffle(createRandom(seed(n)), range(3)).join("");
    seen.set(order, (seen.get(order) ?? 0) + 1);
  }
  expect(seen.size).toBe(6);
  for (const times of seen.values()) expect(Math.abs(times - 1000)).toBeLessThan(120);
});
