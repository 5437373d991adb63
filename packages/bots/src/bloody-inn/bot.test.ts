import { bloodyInn } from "@nightkeeper/engine/bloody-inn";
import { clone } from "@nightkeeper/engine/core";
import { expect, test } from "vitest";
import { innTable } from "../../../engine/src/games/bloody-inn/testing/inn-table";
import { seedOf } from "../../../engine/src/testing/seeds";
import { decide } from "../index";

const deck = [
  "duke",
  "major",
  "abbot",
  "baron",
  "newsboy",
  "mechanic",
  "novice",
  "count",
  "grocer",
  "priest",
];
/** Only these guests can still come. */
const tableOf = (seats, cards) => {
  const table = innTable({}, seats).with({ deck, ...cards });
  table.inn.leftOut = [];
  return table;
};
const hard = ({ state }) =>
  decide({
    module: "bloody-inn/digital",
    level: "hard",
    seat: 0,
    view: bloodyInn.view(state, 0),
    seed: seedOf(1),
    budget: { iterations: 200 },
  });

test("alone, with police in the inn and one action left, the hard bot buries its corpse, and says why", () => {
  const table = tableOf(1, {
    hand: ["novice"],
    corpses: ["viscount"],
    rooms: ["peacekeeper", "brigadier", "marquis"],
  });
  table.inn.turn = 1;
  expect(hard(table)).toMatchObject({ move: { type: "bury" }, advice: { reason: "beforePolice" } });
});

test("it uses the Crypt to bury two corpses with the game's last action", () => {
  const table = tableOf(1, { annexes: ["archbishop"], corpses: ["baron", "novice"], deck: [] });
  Object.assign(table.inn, { turn: 1, season: 2 });
  expect(hard(table).move).toMatchObject({ type: "bury", targets: { length: 2 } });
});

test("the order of the deck changes nothing in what it does", () => {
  const table = tableOf(2, { hand: ["peasant", "brigadier"], rooms: ["count", "monk", "baron"] });
  const shuffled = clone(table.state);
  shuffled.inn.deck = [...table.inn.deck.slice(0, -1).reverse(), table.inn.deck.at(-1)];
  expect(hard({ state: shuffled })).toEqual(hard(table));
});
