import { bloodyInn, STANDARD_INN } from "@nightkeeper/engine/bloody-inn";
import { clone, createRandom, shuffle, statesAlong } from "@nightkeeper/engine/core";
import { expect, test } from "vitest";
import { innTable } from "../../../../engine/src/games/bloody-inn/testing/inn-table";
import { seedOf } from "../../../../engine/src/testing/seeds";
import { choicesOf, review } from ".";

const PASS = { type: "pass" };

function reviewOf(opening, moves, limitMs = Infinity) {
  const state = clone(opening);
  const entries = moves.map((move) => {
    const actor = move.type === "takeBack" ? 0 : state.inn.asked[0];
    return { actor, move, events: bloodyInn.step(state, actor, move) };
  });
  const choices = choicesOf(statesAlong(bloodyInn, opening, entries), entries, 0);
  return review({ choices, seat: 0, seed: seedOf(1), limitMs });
}

/** The last night, with a Duke to bury. */
function lastNight(purse) {
  const table = innTable({}, 2).with({
    hand: ["novice", "novice", "monk"],
    corpses: ["duke"],
    purse,
    rooms: ["baron"],
  });
  Object.assign(table.inn, { season: 2, deck: [], leftOut: [] });
  return { table, bury: table.action("bury", ["duke"], ["novice", "novice", "monk"]) };
}

test("a burial that spills over the cap costs what was spilt, and the review says so", () => {
  const { table, bury } = lastNight([30, 0]);
  const [{ best, mistake }] = reviewOf(table.state, [bury, PASS, PASS]);
  expect(best.type).toBe("launder");
  expect(mistake.harm).toMatchObject({ kind: "spilt", francs: 16 });
  expect(mistake.mostly).toEqual({ source: "cap", francs: 16 });
  expect(mistake.francs).toBeGreaterThanOrEqual(13);
});

test("a corpse left out at the end is the mistake, and not the action before it", () => {
  const { table } = lastNight([10, 0]);
  const [first, second] = reviewOf(table.state, [PASS, PASS, PASS]);
  expect(first.mistake?.francs ?? 0).toBeLessThan(5);
  // The Duke pays 26F, and the fine would take the 8F that rent and wages leave.
  expect(second).toMatchObject({
    best: { type: "bury" },
    mistake: {
      francs: 34,
      harm: { kind: "leftUnburied", count: 1 },
      why: { reason: "finalCount", francs: 34 },
    },
  });
});

test("a kill with no action left to bury it, under the police's eyes, is put down to the police", () => {
  const table = innTable({}, 2).with({
    hand: ["novice", "monk"],
    rooms: ["count", "peacekeeper"],
    purse: [20, 1],
  });
  const { inn } = table;
  const isUnused = (card) =>
    !inn.players[0].hand.includes(card) && !inn.rooms.some(({ guest }) => guest === card);
  Object.assign(inn, { deck: inn.deck.filter(isUnused), leftOut: inn.leftOut.filter(isUnused) });
  const kill = table.action("kill", ["count"], ["novice", "monk"]);
  const [, { mistake }] = reviewOf(table.state, [PASS, PASS, kill]);
  expect(mistake.harm).toEqual({ kind: "foundByPolice", count: 1, francs: 10 });
});

test("a move that was taken back is not weighed", () => {
  const { table, bury } = lastNight([10, 0]);
  const weighed = reviewOf(table.state, [PASS, { type: "takeBack" }, bury]);
  expect(weighed).toMatchObject([{ at: 2, played: { type: "bury" } }]);
});

test("the order of the deck, which the player could not see, changes nothing", () => {
  const opening = bloodyInn.setup({ ...STANDARD_INN, lodgeInRoomOrder: true }, 1, seedOf(4));
  const other = clone(opening);
  const hidden = shuffle(createRandom(seedOf(5)), [...other.inn.deck.slice(0, -1), ...other.inn.leftOut]);
  other.inn.deck = [...hidden.splice(0, other.inn.deck.length - 1), other.inn.deck.at(-1)];
  other.inn.leftOut = hidden;
  expect(other.inn.deck).not.toEqual(opening.inn.deck);
  expect(reviewOf(other, [{ type: "pass" }])).toEqual(reviewOf(opening, [{ type: "pass" }]));
});
