import { expect, test } from "vitest";
import { createRandom, pick, randomBelow, range, shuffle } from "../../../core";
import { seedOf } from "../../../testing/seeds";
import { clashesIn, KILL, lastNight, leadsIn, randomMove, STANDARD_MATCH, storyOf } from "..";
import { isTrue } from "./round";

const saw = (seat, ...cards) => ({ seat, claim: { kind: "saw", cards } });
const placed = (seat, card) => ({ seat, claim: { kind: "placed", card } });
const round = (discards, claims, pile = null) => ({
  holders: discards.map((count, seat) => ({ seat, discards: count, hasPlaced: false })),
  claims,
  pile,
  count: null,
});
const reasons = (...rounds) => clashesIn({ seated: range(4), rounds }).map(({ reason }) => reason);

test.each([
  ["two players placed one piece of evidence", [2, 2, 2, 2], [placed(0, 3), placed(1, 3)], ["placedTwice"]],
  ["two players placed a kill card each", [0, 0, 0, 0], [placed(0, KILL), placed(1, KILL)], []],
  ["one player placed two cards", [2, 2, 2, 2], [placed(0, 3), placed(0, KILL)], ["placedTwo"]],
  ["two saw a card, and one of them kept both", [0, 2, 2, 2], [saw(0, 3), saw(1, 3)], ["neverPassed"]],
  ["two saw a card that one may have discarded", [1, 1, 0, 0], [saw(0, 3), saw(1, 3)], []],
  [
    "two saw more alike than they could have swapped",
    [1, 2, 0, 0],
    [saw(0, 1, 2, 3), saw(1, 1, 2, 3)],
    ["neverPassed"],
  ],
  [
    "a card is seen and placed, and seen by another",
    [0, 1, 0, 0],
    [saw(0, 3), placed(0, 3), saw(1, 3)],
    ["neverPassed"],
  ],
  ["a player saw more than they were dealt", [0, 0, 0, 0], [saw(0, 1), saw(0, 2, KILL)], ["tooManyCards"]],
  ["a player placed what they did not see", [0, 0, 0, 0], [saw(0, 1, 2), placed(0, KILL)], ["tooManyCards"]],
  ["a player says the same twice", [0, 0, 0, 0], [saw(0, KILL, KILL), saw(0, KILL, KILL)], []],
])("%s", (_, discards, claims, expected) => {
  expect(reasons(round(discards, claims))).toEqual(expected);
});

test("the pile gives the lie to those who placed what is not in it", () => {
  const claims = [placed(0, KILL), placed(1, KILL), placed(2, 4)];
  expect(reasons(round([0, 0, 0, 0], claims, [KILL, KILL, 1, 4]))).toEqual([]);
  expect(reasons(round([0, 0, 0, 0], claims, [KILL, 1, 2, 4]))).toEqual(["notInPile"]);
});

test("two claims from different rounds clash once every other piece has been in a pile", () => {
  const first = round([2, 2, 2, 2], [saw(0, 3)], [KILL, KILL, 1, 2]);
  expect(reasons(first, round([2, 2, 2, 2], []))).toEqual([]);
  const open = { seated: range(4), rounds: [first, round([2, 2, 2, 2], [saw(2, 4, 1)])] };
  expect(clashesIn(open)).toEqual([
    {
      reason: "noneMissing",
      statements: [
        { seat: 0, kind: "saw", cards: [3] },
        { seat: 2, kind: "saw", cards: [4] },
      ],
    },
  ]);
  expect(leadsIn(open).map(({ proven }) => proven)).toEqual([true, true, false, false]);
});

test("a story keeps every card that was claimed, and the latest suspicion", () => {
  const suspect = (seat) => ({ kind: "suspect", seat });
  const claims = [saw(0, 2, KILL).claim, suspect(1), saw(0, 1, KILL, KILL).claim, suspect(3)];
  expect(storyOf(claims)).toEqual({ saw: [1, 2, KILL, KILL], placed: [], suspect: 3 });
});

test("over random matches, every clash holds a lie, and the lies are counted as the recaps show them", () => {
  const found = new Set();
  for (const number of range(60)) {
    const random = createRandom(seedOf(number));
    const players = 3 + (number % 4);
    const match = lastNight.setup(
      { ...STANDARD_MATCH, shortMatch: true, recap: true },
      players,
      seedOf(number),
    );
    const lies = range(players).map(() => 0);
    while (match.step !== "over") {
      if (match.step === "testimony" && match.case.rounds.at(-1).claims.length === 0)
        for (const { seat, dealt, drawn } of match.case.rounds.at(-1).holders) {
          const anyCard = () => randomBelow(random, players + 1);
          const seen = shuffle(random, [...dealt, ...drawn]).slice(0, 1 + randomBelow(random, 4));
          const claims = [saw(seat, ...seen), pick(random, [saw(seat, anyCard()), placed(seat, anyCard())])];
          if (randomBelow(random, 9) === 0) claims.push(placed(seat, anyCard()));
          for (const { claim } of claims.slice(0, 1 + randomBelow(random, 3)))
            lastNight.step(match, seat, { type: "claim", claim });
        }
      const { actor, defaultMove } = lastNight.prompts(match).find(({ optional }) => !optional);
      const move = actor === "clock" ? defaultMove : randomMove(lastNight.view(match, actor), actor, random);
      lastNight.step(match, actor, move);

      const view = lastNight.view(match, "screen");
      for (const { reason, statements } of clashesIn(view.case)) {
        found.add(reason);
        const rounds = reason === "noneMissing" ? match.case.rounds : match.case.rounds.slice(-1);
        const holds = ({ seat, kind, cards }) =>
          rounds.some(({ holders }) => {
            const holder = holders.find((each) => each.seat === seat);
            // Until a card is placed, any that the player has seen could be.
            const claim =
              kind === "saw" || holder?.placed === null ? { kind: "saw", cards } : { kind, card: cards[0] };
            return holder && isTrue(claim, holder);
          });
        const allPlaced = rounds.every(({ holders }) => holders.every((holder) => holder.placed !== null));
        if (allPlaced || statements.every(({ kind }) => kind === "saw"))
          expect(statements.every(holds), `${reason} in match ${number}`).toBe(false);
      }
      if (view.recap && view.ready.length === 0)
        for (const { seat, claims } of view.recap.flat())
          lies[seat] += new Set(
            claims.filter((made) => made.true === false).map((made) => JSON.stringify(made)),
          ).size;
    }
    expect(lastNight.view(match, "screen").honesty.map((each) => each.lies)).toEqual(lies);
  }
  expect(found.size).toBe(6);
});
