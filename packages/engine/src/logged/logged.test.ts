import fc from "fast-check";
import { expect, test } from "vitest";
import {
  contestOf,
  instantOf,
  localTime,
  nightOf,
  outcomesOf,
  readScore,
  totalOf,
  totalsOf,
  WON_BY,
} from ".";

test.each([
  ["12+7-3", 16],
  [" −2 ", -2],
  ["１２＋３점", 15],
  ["21,7", 21.7],
  ["1,200", 1200],
  ["0,125", 0.125],
  ["0.1+0.2", 0.3],
  ["86+84+", 170],
  ["6.+8", 14],
  ["4x(2+1)-6/4", 10.5],
  ["5--3", 8],
  ["-0", 0],
  ["", null],
  ["-", null],
  ["DNF", null],
  ["1 2", null],
  ["1.2.3", null],
  ["1/0", null],
  ["(1", null],
  ["1e3", null],
  ["(".repeat(50_000), null],
])("the score %.20j is read as %j", (typed, score) => {
  expect(readScore(typed)).toBe(score);
});

const placesOf = (wonBy, entries) =>
  outcomesOf(wonBy, entries).map(({ place, won }) => `${place}${won ? "!" : ""}`);
const scores = (...all) => all.map((score) => ({ score }));

test.each([
  ["the highest wins", "highest", scores(70, 90, 70), ["2", "1!", "2"]],
  ["the lowest wins, and no score is last", "lowest", scores(5, null, -1), ["2", "3", "1!"]],
  [
    "a tie for second is broken",
    "highest",
    [{ score: 90 }, { score: 70 }, { score: 70, rank: 2 }],
    ["1!", "3", "2"],
  ],
  ["a rank never beats a score", "highest", [{ score: 1, rank: 1 }, { score: 2 }], ["2", "1!"]],
  ["a named winner beats the scores", "highest", [{ score: 9 }, { score: 1, won: true }], ["2", "1!"]],
  ["with nothing entered nobody has won", "highest", scores(null, null), ["1", "1"]],
  ["a score alone is no solo win", "highest", scores(40), ["1"]],
  [
    "places alone decide",
    "none",
    [
      { score: null, rank: 2 },
      { score: null, rank: 1 },
    ],
    ["2", "1!"],
  ],
  ["all lose to the game together", "together", scores(3, 9), ["1", "1"]],
])("%s", (_, wonBy, entries, places) => {
  expect(placesOf(wonBy, entries)).toEqual(places);
});

test("whatever is entered, the winners are first and seat order changes nothing", () => {
  const entry = fc.record({
    score: fc.option(fc.integer({ min: -3, max: 3 })),
    won: fc.boolean(),
    rank: fc.option(fc.integer({ min: 1, max: 3 })),
  });
  fc.assert(
    fc.property(
      fc.constantFrom(...WON_BY),
      fc.array(entry, { minLength: 1, maxLength: 30 }),
      (wonBy, all) => {
        const outcomes = outcomesOf(wonBy, all);
        expect(outcomes.filter(({ won, place }) => won && place !== 1)).toEqual([]);
        expect(outcomesOf(wonBy, all.toReversed())).toEqual(outcomes.toReversed());
      },
    ),
    { seed: 1831 },
  );
});

test("only a play that someone won against someone is a contest of rivals", () => {
  const [won, lost] = [{ won: true }, { won: false }];
  expect([
    contestOf("teams", [won, lost]),
    contestOf("together", [lost, lost]),
    contestOf("highest", [lost, lost]),
    contestOf("highest", [lost]),
    contestOf(undefined, [lost]),
  ]).toEqual(["rivals", "together", "undecided", "undecided", "together"]);
});

test("a pad adds up what it can read", () => {
  const rows = [["12+7-3", ""], ["?", ""], ["4"]].map((cells) => ({ label: "", cells }));
  expect([totalOf(rows, 0), totalOf(rows, 1)]).toEqual([20, null]);
  expect([totalsOf(rows, 2), totalsOf([], 2)]).toEqual([
    [20, 0],
    [null, null],
  ]);
});

test("a local time leads to its instant and back, and the small hours belong to the night before", () => {
  const at = instantOf("2026-03-29 03:30:15", "Europe/Paris");
  expect([new Date(at).toISOString(), localTime(at, "Europe/Paris"), nightOf(at, "Europe/Paris")]).toEqual([
    "2026-03-29T01:30:15.000Z",
    "2026-03-29 03:30:15",
    "2026-03-28",
  ]);
});

test.each([
  ["Asia/Seoul", "2026-03-02 00:30:00", "2026-03-01T15:30Z"],
  ["America/New_York", "2026-03-08 01:30:00", "2026-03-08T06:30Z"],
  ["America/New_York", "2026-03-08 03:30:00", "2026-03-08T07:30Z"],
])("the clocks of %s show %s at %s", (zone, shown, instant) => {
  expect([localTime(Date.parse(instant), zone), instantOf(shown, zone)]).toEqual([
    shown,
    Date.parse(instant),
  ]);
});

test("an emptied field is no time", () => {
  expect(instantOf("", "Asia/Seoul")).toBeNaN();
});
