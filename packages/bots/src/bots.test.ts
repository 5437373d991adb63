import { describe, expect, test } from "vitest";
import { bloodyInn } from "../../engine/src/bloody-inn";
import { innTable } from "../../engine/src/bloody-inn/testing/inn-table";
import { clone, range } from "../../engine/src/core";
import { lastNight, STANDARD_MATCH } from "../../engine/src/last-night";
import { seedOf } from "../../engine/src/testing/seeds";
import { decide, paceOf } from "./index";
import { theories } from "./last-night/beliefs";

describe("The Bloody Inn", () => {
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
});

describe("Last Night", () => {
  const atTestimony = (number) => {
    const match = lastNight.setup({ ...STANDARD_MATCH, recap: false }, 5, seedOf(number));
    lastNight.step(match, "clock", { type: "next" });
    for (const seat of range(5)) lastNight.step(match, seat, { type: "discard", cards: [] });
    return match;
  };

  test("the police suspects whoever claims the only evidence that it has not seen", () => {
    const match = atTestimony(1);
    const { police, culprit, missing } = match.case;
    lastNight.step(match, culprit, { type: "claim", claim: { kind: "saw", cards: [missing] } });
    const view = lastNight.view(match, police);
    view.own.rounds[0].drawn = range(5, 1).filter((card) => card !== missing);
    const [likeliest] = theories(view, police, true);
    expect(likeliest).toMatchObject({ culprit, missing });
    expect(likeliest.odds).toBeGreaterThan(0.8);
  });

  test("a culprit sometimes lies about the missing evidence, and like everyone names as many cards as it saw", () => {
    const lies = range(60).filter((number) => {
      const match = atTestimony(number);
      const claims = range(5).map(
        (seat) =>
          decide({
            module: "last-night/digital",
            level: "hard",
            seat,
            view: lastNight.view(match, seat),
            seed: seedOf(number),
            budget: { iterations: 1 },
          }).move.claim,
      );
      expect(claims.map(({ cards }) => cards.length)).toEqual([2, 2, 2, 2, 2]);
      return claims[match.case.culprit].cards.includes(match.case.missing);
    });
    expect(lies.length).toBeGreaterThan(10);
    expect(lies.length).toBeLessThan(50);
  });

  test("a bot's pace is the same whoever the culprit is", () => {
    const match = atTestimony(2);
    const paces = range(5)
      .filter((seat) => seat !== match.case.police)
      .map((culprit) => {
        const view = lastNight.view(
          { ...match, step: "culpritMove", case: { ...match.case, culprit } },
          "screen",
        );
        return JSON.stringify(range(5).map((seat) => paceOf("last-night/digital", view, seat)));
      });
    expect(new Set(paces).size).toBe(1);
  });
});
