import {
  bloodyInnLedger,
  CARD_NAMES,
  changesLine,
  POCKETS,
  preview,
  STANDARD_INN,
} from "@nightkeeper/engine/bloody-inn";
import fc from "fast-check";
import { expect, test } from "vitest";
import { entryOf, fieldsOf } from "./fields";

const bookOf = (followTurns, ...entries) =>
  entries.reduce(
    (book, entry) => preview(book, entry).book,
    bloodyInnLedger.setup({ ...STANDARD_INN, followTurns, firstPlayer: 0 }, 2, "").book,
  );
const between = (min, max) => fc.integer({ min, max });
const of = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const pair = (item) => fc.tuple(item, item);
const [seat, counted] = [between(0, 1), fc.option(between(0, 3))];
const entry = fc.oneof(
  of("bribe", { seat }),
  of("pass", { seat }),
  of("kill", { seat, corpses: between(1, 8) }),
  of("bury", { seat, owner: seat, pocket: fc.constantFrom(...POCKETS), continues: fc.boolean() }),
  of("build", { seat, card: fc.constantFrom(...CARD_NAMES) }),
  of("launder", { seat, checks: between(-4, 4) }),
  of("roomService", { seat, rank: between(1, 3) }),
  of("correction", {
    seat,
    cash: between(-999, 999),
    checks: between(-2, 2),
    corpses: between(-2, 2),
    note: fc.constantFrom("", "잘못 셈"),
  }),
  of("nightfall"),
  of("morning", {
    police: fc.boolean(),
    deckRanOut: fc.boolean(),
    players: pair(
      fc.record({
        corpses: counted,
        fineChecks: between(0, 2),
        guests: fc.array(between(0, 3), { maxLength: 1 }),
        accomplices: between(0, 9),
      }),
    ),
  }),
  of("followTurns", { on: fc.boolean() }),
  of("endGame", { early: fc.boolean() }),
  of("score", { corpses: pair(counted), exitStack: fc.record({ noble: between(0, 5) }) }),
);

test("a correction of any kind of entry opens with every field as it was", () => {
  fc.assert(
    fc.property(entry, fc.boolean(), (entry, followTurns) => {
      const saved = entryOf(bookOf(followTurns), fieldsOf(entry, {}));
      return !changesLine([{ entry, amends: null, undone: false, day: 1 }], { line: 1, entry: saved });
    }),
    { seed: 1831, numRuns: 1000 },
  );
});

test("correcting a burial's amount keeps its annex and the Crypt's 'another follows'", () => {
  const burial = { type: "bury", seat: 0, owner: 1, pocket: 12, continues: true };
  expect(entryOf(bookOf(true), fieldsOf(burial, { pocket: 18 }))).toEqual({ ...burial, pocket: 18 });
});

test("a burial under the burier's own annex moves with the burier", () => {
  const burial = { type: "bury", seat: 0, owner: 0, pocket: 12 };
  expect(entryOf(bookOf(true), fieldsOf(burial, { seat: 1 }))).toEqual({ ...burial, seat: 1, owner: 1 });
});

test("a morning's corpses and fines apply only while the police are on show", () => {
  const book = bookOf(true, { type: "kill", seat: 0, corpses: 1 });
  const answers = { type: "morning", players: [{ corpses: 3, fineChecks: 1, accomplices: 4 }] };
  const first = (police) => entryOf(book, fieldsOf(null, { ...answers, police })).players[0];
  expect(first(true)).toMatchObject({ corpses: 3, fineChecks: 1, accomplices: 4 });
  expect(first(false)).toMatchObject({ corpses: null, fineChecks: 0, accomplices: 4 });
});

test("what a morning was not told follows the book", () => {
  const fields = fieldsOf(null, { type: "morning", players: [{}, { accomplices: 7 }] });
  const hands = (book) => entryOf(book, fields).players.map(({ accomplices }) => accomplices);
  const [before] = hands(bookOf(true));
  expect(hands(bookOf(true, { type: "bribe", seat: 0 }))).toEqual([before + 1, 7]);
});

test("'another follows' and the final corpses apply only where they are asked", () => {
  const burial = fieldsOf(null, { type: "bury", pocket: 8, continues: true });
  expect(entryOf(bookOf(true), burial)).not.toHaveProperty("continues");
  const scoring = fieldsOf(null, { type: "score", unburied: [2, null] });
  expect(entryOf(bookOf(false), scoring).corpses).toEqual([2, null]);
  expect(entryOf(bookOf(true), scoring).corpses).toEqual([null, null]);
});

test("a line changed to another kind is not saved until that kind is answered", () => {
  expect(entryOf(bookOf(true), fieldsOf({ type: "pass", seat: 0 }, { type: "build" }))).toEqual({
    refused: "chooseFirst",
  });
});
