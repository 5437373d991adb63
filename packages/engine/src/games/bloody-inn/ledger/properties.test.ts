import fc from "fast-check";
import { expect, test } from "vitest";
import { clone, isRefusal, sum } from "../../../core";
import { bloodyInnLedger, CARD_NAMES, POCKETS, RULE_SETS, wealthOf } from "..";
import { ledgerTable } from "../testing/ledger-table";
import { fold } from "./lines";

const SEATS = 3;
const between = (min, max) => fc.integer({ min, max });
const seat = between(0, SEATS - 1);
const of = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });
const morningOfPlayer = fc.record({
  corpses: between(0, 3),
  fineChecks: between(0, 3),
  guests: fc.array(between(0, 3), { maxLength: 1 }),
  accomplices: between(0, 9),
});
const entry = fc.oneof(
  of("kill", { seat, corpses: between(1, 2) }),
  of("bury", { seat, owner: seat, pocket: fc.constantFrom(...POCKETS) }),
  of("build", { seat, card: fc.constantFrom(...CARD_NAMES) }),
  of("launder", { seat, checks: between(-4, 4) }),
  of("roomService", { seat, rank: between(1, 3) }),
  of("correction", {
    seat,
    cash: between(-20, 90),
    checks: between(-1, 1),
    corpses: between(-1, 1),
    note: fc.constant(""),
  }),
  of("morning", {
    police: fc.boolean(),
    players: fc.array(morningOfPlayer, { minLength: SEATS, maxLength: SEATS }),
    deckRanOut: fc.constant(false),
  }),
);
const amendment = { line: between(1, 12), entry: fc.option(entry) };
const move = fc.oneof(
  { weight: 7, arbitrary: entry },
  {
    weight: 3,
    arbitrary: fc.oneof(
      of("undo"),
      of("redo"),
      of("amend", amendment),
      of("amend", { ...amendment, together: fc.array(fc.record(amendment), { maxLength: 2 }) }),
    ),
  },
);
const options = fc.record({
  ruleSet: fc.constantFrom(...RULE_SETS),
  unlimitedWealth: fc.boolean(),
  followTurns: fc.boolean(),
});

/** Checks something after every accepted move of random ledgers. */
const always = (check) => () =>
  fc.assert(
    fc.property(options, fc.array(move, { minLength: 20, maxLength: 60 }), (options, moves) => {
      const { state } = ledgerTable(SEATS, options);
      for (const move of moves) {
        const before = clone(state);
        if (isRefusal(bloodyInnLedger.step(state, "facilitator", clone(move)))) expect(state).toEqual(before);
        else check({ before, state, move });
      }
    }),
    { seed: 1831, numRuns: 60 },
  );

test(
  "cash stays within 0 to 40, and checks never go below 0",
  always(({ state }) => {
    expect(state.book.players.filter(({ cash, checks }) => cash < 0 || cash > 40 || checks < 0)).toEqual([]);
  }),
);

test(
  "an exchange never changes a total",
  always(({ before, state, move }) => {
    if (move.type === "launder")
      expect(state.book.players.map(wealthOf)).toEqual(before.book.players.map(wealthOf));
  }),
);

test(
  "undo restores the exact book",
  always(({ before, state, move }) => {
    if (move.type === "undo" || move.type === "redo") return;
    const undone = clone(state);
    bloodyInnLedger.step(undone, "facilitator", { type: "undo" });
    expect(undone.book).toEqual(before.book);
  }),
);

test(
  "replaying the lines gives the live book",
  always(({ state }) => {
    expect(fold(state.opening, state.lines)).toEqual({ book: state.book, postings: state.postings });
  }),
);

test(
  "every balance equals the sum of its lines",
  always(({ state }) => {
    const payments = state.postings.flatMap((posting) => posting?.payments ?? []);
    for (const [seat, { cash, checks }] of state.book.players.entries()) {
      const own = payments.filter((payment) => payment.seat === seat);
      expect([cash, checks]).toEqual([
        state.book.rules.startingCash + sum(own.map((line) => line.cash)),
        1 + sum(own.map((line) => line.checks)),
      ]);
    }
  }),
);
