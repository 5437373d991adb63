import fc from "fast-check";
import { expect, test } from "vitest";
import { STANDARD_MATCH, workOutPoints } from "..";
import { ARI, BO, companionTable, DAN } from "../testing/companion-table";
import { lastNightPhones } from "./phones";
import { lastNightCompanion } from "./rules";

const afterCase = (table) => table.accuse(DAN, 4).play({ type: "give", to: BO });
const note = (seat, card, value) => ({ type: "notePoint", seat, card, value }) as const;
const onPhone = (table, seat) =>
  lastNightPhones.view(table.state, seat, true).players.map(({ pointCards }) => pointCards);

test("a phone gets a card that the app drew only once its draw can no longer be undone", () => {
  const table = afterCase(companionTable({ pointCards: "app" }));
  expect(onPhone(table, BO)).toEqual([null, [], null, null, null]);
  table.play({ type: "peek", seat: BO }, { type: "next" });
  const first = onPhone(table, BO);
  expect(first).toEqual([null, [expect.any(Number)], null, null, null]);
  expect(onPhone(afterCase(table), BO)).toEqual(first);
});

test("a peek can be undone around, but never the draw that it saw", () => {
  const table = afterCase(companionTable({ pointCards: "app" }));
  table.play({ type: "namePolice", seat: DAN }, { type: "peek", seat: BO }, { type: "undo" });
  expect(table.view().step.name).toBe("betweenCases");
  expect(onPhone(table, BO)[BO]).toHaveLength(1);
  expect(table.refusalOf({ type: "undo" }).refused).toBe("undoPastReveal");
});

test("whatever is played, peeked at and undone, a card that was seen stays its holder's", () => {
  const onward = ({ step }) =>
    ({
      roles: { type: "namePolice", seat: ARI },
      count: { type: "count", killCards: 2, field: "void" },
      accusation: { type: "accuse", suspect: DAN, evidence: 1 },
      truth: { type: "tellTruth", culprit: DAN, missingEvidence: 1 },
      gift: { type: "give", to: BO },
    })[step.name] ?? { type: "next" };
  const others = [{ type: "undo" }, { type: "undo" }, ...[ARI, BO].map((seat) => ({ type: "peek", seat }))];
  const moves = fc.array(fc.constantFrom(...others, ...Array(8).fill(null)), {
    minLength: 60,
    maxLength: 150,
  });
  let cardsSeen = 0;
  fc.assert(
    fc.property(moves, (played) => {
      const { state } = companionTable({ pointCards: "app" });
      let seen = [[], []];
      for (const move of played) {
        lastNightCompanion.step(state, "facilitator", move ?? onward(state.present));
        const now = [ARI, BO].map((seat) => onPhone({ state }, seat)[seat]);
        expect(now.map((cards, seat) => cards.slice(0, seen[seat].length))).toEqual(seen);
        seen = now;
      }
      cardsSeen += seen.flat().length;
    }),
    { seed: 15, numRuns: 50 },
  );
  expect(cardsSeen).toBeGreaterThan(50);
});

test("a noted card is its holder's secret, and is checked against no one else's", () => {
  const tables = [3, -2].map((value) =>
    afterCase(companionTable({ shortMatch: true })).play(note(ARI, 0, value)),
  );
  for (const table of tables) table.play(note(BO, 0, 3));
  expect(tables[0].view()).toEqual(tables[1].view());
  expect(lastNightPhones.view(tables[0].state, BO)).toEqual(lastNightPhones.view(tables[1].state, BO));
  expect(onPhone(tables[1], ARI)[ARI]).toEqual([-2]);
});

test("only a card that is held, and that the game has, can be noted", () => {
  const table = afterCase(afterCase(companionTable({ shortMatch: true })));
  expect(table.refusalOf(note(BO, 1, 3)).refused).toBe("pointCardCount");
  expect(table.refusalOf(note(DAN, 0, 3)).refused).toBe("pointCardCount");
  expect(table.refusalOf(note(BO, 0, 7)).refused).toBe("pointCardsExceeded");
  expect(table.play(note(BO, 0, 3)).refusalOf(note(BO, 1, 3)).refused).toBe("pointCardsExceeded");
  expect(afterCase(companionTable({ pointCards: "app" })).refusalOf(note(BO, 0, 3)).refused).toBe("notNow");
});

test.each([
  ["the last holder has what is left", 0, [[3, 2, 1], [0], [null, null]], [[3, 2, 1], [0], [-1, -2]]],
  ["two holders could have either card", 0, [[3, 2, 1, 0], [null], [null]], null],
  ["a card is still on the stack", 1, [[3, 2, 1], [0], [null]], null],
  ["a card was entered twice", 0, [[3, 3, 1], [0], [null, null]], null],
])("working out the points where %s", (_, stackSize, entered, filled) => {
  const options = { ...STANDARD_MATCH, shortMatch: true };
  expect(workOutPoints({ options, stackSize }, entered)).toEqual(filled ?? entered);
});
