import { expect, test } from "vitest";
import { range } from "../../core";
import { seedOf } from "../../testing/seeds";
import { mafia } from "./digital/rules";
import { checkLineUp, lineUpOf, USUAL_TOWN } from "./line-up";

test("the usual line-up has one mafia up to six, two at seven and eight, and three from nine", () => {
  expect(range(8, 5).map((players) => Object.values(lineUpOf(USUAL_TOWN, players)).join(""))).toEqual([
    ...["1112", "1113", "2113", "2114"],
    ...["3114", "3115", "3116", "3117"],
  ]);
});

test.each([
  [{ mafia: 3 }, 6, { refused: "alreadyWon", figures: { mafia: 3, players: 6, max: 2 } }],
  [{ mafia: 3 }, 7, null],
  [{ mafia: 2, police: 2, doctors: 2 }, 5, { refused: "tooManyRoles", figures: { roles: 6, players: 5 } }],
  [{ mafia: 2, police: 2, doctors: 1 }, 5, null],
])("%j for %i gives %j", (counts, players, refusal) => {
  expect(checkLineUp({ ...USUAL_TOWN, ...counts }, players)).toEqual(refusal);
});

test("every seat is the mafia about as often", () => {
  const dealt = range(2000).map((number) =>
    mafia.setup(USUAL_TOWN, 5, seedOf(number)).roles.indexOf("mafia"),
  );
  for (const seat of range(5))
    expect(Math.abs(dealt.filter((each) => each === seat).length - 400)).toBeLessThan(60);
});
