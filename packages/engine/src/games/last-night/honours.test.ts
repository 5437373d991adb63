import { expect, test } from "vitest";
import { createRandom, playOut } from "../../core";
import { seedOf } from "../../testing/seeds";
import { honoursOf, lastNight, randomMove, STANDARD_MATCH } from ".";

const closed = (verdict, police, culprit, awarded, suspect = null) => ({
  ...{ verdict, police, culprit, awarded },
  seated: [0, 1, 2, 3],
  accusation: suspect === null ? null : { suspect, evidence: 1 },
});

test("each honour goes to whoever did most of its thing", () => {
  const closedCases = [
    closed("solved", 0, 1, [0, 3], 1),
    closed("turnedIn", 1, 2, [1, 3]),
    closed("wrongSuspect", 0, 2, [2, 0], 3),
    closed("noWitnessLeft", 3, 2, [2, 2, 1]),
  ];
  const honesty = [1, 4, 4, 0].map((lies) => ({ lies, truths: 9 - lies }));
  expect(honoursOf({ closedCases, honesty })).toEqual([
    { kind: "liar", seats: [1, 2], count: 4 },
    { kind: "detective", seats: [0], count: 1 },
    { kind: "mastermind", seats: [2], count: 2 },
    { kind: "honest", seats: [3], count: 9 },
    { kind: "favourite", seats: [3], count: 2 },
    { kind: "scapegoat", seats: [3], count: 1 },
  ]);
});

test("nobody is honoured for nothing, or for being level with most of the table", () => {
  const honesty = [2, 2, 2, 1].map((lies) => ({ lies, truths: 5 }));
  expect(honoursOf({ closedCases: [closed("turnedIn", 0, 1, [0])], honesty })).toEqual([]);
});

test.each([
  ["is told at the end", { recap: true }, () => {}, true],
  ["stays secret without recaps", { recap: false }, () => {}, false],
  ["is not told when a case went uncounted", { recap: true }, (match) => delete match.honesty, false],
])("who lied %s", (_, options, afterFirstCase, told) => {
  const match = lastNight.setup({ ...STANDARD_MATCH, ...options }, 4, seedOf(3));
  const random = createRandom(seedOf(3));
  playOut(lastNight, match, (view, seat) => {
    expect(view.honesty === null || view.step === "over").toBe(true);
    if (view.step === "betweenCases" && view.closedCases.length === 1) afterFirstCase(match);
    return randomMove(view, seat, random);
  });
  expect(lastNight.view(match, "screen").honesty !== null).toBe(told);
});
