import { expect, test } from "vitest";
import { range, sum } from "../../../core";
import { CARD_NAMES, CARDS, changesMoney, expectedMorning, guestsPaying, RULE_SETS, rentOf } from "..";
import { ledgerTable } from "../testing/ledger-table";
import { ledgerPhones } from "./phones";

const build = (card, more = {}) => ({ type: "build", seat: 0, card, ...more });

test("a garden pays for the annexes that it is told of, and no other card does", () => {
  expect(
    ledgerTable()
      .enter(build("cultivator", { alike: 3 }))
      .purse(),
  ).toEqual([8, 1]);
  expect(
    ledgerTable()
      .enter(build("baron", { alike: 3 }))
      .purse(),
  ).toEqual([9, 1]);
});

test("leaving out an annex that changes no money changes no rent, wage or score", () => {
  const played = (table) => table.morning({ guests: [0], accomplices: 3 }).score({ noble: 2 }).standings;
  const leftOut = CARD_NAMES.filter((name) => !changesMoney(CARDS[name]));
  expect(leftOut).toHaveLength(13);
  for (const name of leftOut)
    expect(played(ledgerTable(2, { ruleSet: "simplified" }).enter(build(name))), name).toEqual(
      played(ledgerTable(2, { ruleSet: "simplified" })),
    );
});

test("with money only, a morning starts from yesterday's hands whatever was built", () => {
  const table = ledgerTable(2, { moneyOnly: true }).morning({ accomplices: 3 }).enter(build("baron"));
  expect(expectedMorning(table.state.book).players[0].accomplices).toBe(3);
});

test("a ledger that takes every action counts the built card out of the hand, without turns too", () => {
  const table = ledgerTable().morning({ accomplices: 3 }).enter(build("baron"));
  expect(expectedMorning(table.state.book).players[0].accomplices).toBe(2);
});

test.each(RULE_SETS)("under the %s rules, any rent that three rooms can pay has its guests", (ruleSet) => {
  const { rules } = ledgerTable(2, { ruleSet }).state.book;
  for (const francs of range(3 * Math.max(...rules.rent) + 1)) {
    const guests = guestsPaying(rules, francs);
    expect(sum(guests.map((rank) => rentOf(rules, rank)))).toBe(francs);
    expect(guests.length).toBeLessThanOrEqual(3);
  }
});

test("a phone may enter for its own seat, strike out its own lines, and nothing else", () => {
  const table = ledgerTable().enter(build("baron"));
  const asked = (seat, move) => ledgerPhones.request(table.state, seat, move);
  const strike = (line) => ({ type: "amend", line, entry: null });
  table.enter(asked(0, build("baron", { by: 1 })));
  expect(table.state.lines.map(({ by }) => by)).toEqual([undefined, 0]);
  expect(table.state.lines[1].entry).toEqual(build("baron"));
  expect([
    asked(1, build("baron")),
    asked(0, strike(1)),
    asked(1, strike(2)),
    asked(0, { ...strike(2), together: [strike(1)] }),
    asked(0, { ...strike(2), entry: build("count") }),
    asked(0, { type: "undo" }),
    asked(0, expectedMorning(table.state.book)),
  ]).toEqual(Array(7).fill(null));
  expect(table.enter(asked(0, strike(2))).purse()).toEqual([9, 1]);
});
