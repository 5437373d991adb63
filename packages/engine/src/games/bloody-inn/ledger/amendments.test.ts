import { describe, expect, test } from "vitest";
import { changesLine, closingLines, lastEntryAt, lineBehind, reviewAmendments, totalOf } from "..";
import { ledgerTable } from "../testing/ledger-table";

const bury = (pocket, seat = 0, owner = seat) => ({ type: "bury", seat, pocket, owner });
const build = (card, seat = 0) => ({ type: "build", seat, card });
const kill = (seat = 0) => ({ type: "kill", seat, corpses: 1 });
const amend = (first, ...together) => ({ type: "amend", ...first, together });
const cashOf = ({ state }) => state.book.players.map(({ cash }) => cash);

describe("a kill and its burial for the wrong player", () => {
  const wrong = () => ledgerTable(2, { followTurns: true }).enter(kill(0), bury(12, 0));
  const [theKill, theBurial] = [
    { line: 1, entry: kill(1) },
    { line: 2, entry: bury(12, 1) },
  ];

  test("each alone names the other", () => {
    const { state } = wrong();
    expect(reviewAmendments(state, [theKill])).toMatchObject({ verdict: "breaks", line: 2 });
    const { line, refusal } = reviewAmendments(state, [theBurial]);
    expect(lineBehind(state.lines, line, refusal)).toBe(1);
  });

  test("are corrected in one move, which is undone and redone as one", () => {
    const table = wrong().enter(amend(theKill, theBurial));
    expect(cashOf(table)).toEqual([5, 17]);
    expect(cashOf(table.enter({ type: "undo" }))).toEqual([17, 5]);
    expect(cashOf(table.enter({ type: "undo" }))).toEqual([5, 5]);
    expect(cashOf(table.enter({ type: "redo" }, { type: "redo" }))).toEqual([5, 17]);
  });

  test("are left as they were when one of the corrections is refused", () => {
    expect(wrong().refusalOf(amend(theKill, theBurial, { line: 9, entry: null })).refused).toBe(
      "cannotCorrect",
    );
    expect(wrong().refusalOf(amend(theKill, { line: 2, entry: bury(8, 0) })).refused).toBe("noCorpse");
  });
});

test.each([
  ["an annex", [build("baron"), build("viscount"), kill(1), bury(8, 1, 0)], bury(8, 1, 1), 2],
  [
    "a service token",
    [build("concierge"), { type: "roomService", seat: 0, rank: 1 }],
    { type: "roomService", seat: 1, rank: 1 },
    1,
  ],
])("a line that needs %s leads to the build that gave it", (_, entries, entry, built) => {
  const { state } = ledgerTable(2, { ruleSet: "simplified", followTurns: true }).enter(...entries);
  const { line, refusal } = reviewAmendments(state, [{ line: entries.length, entry }]);
  expect(lineBehind(state.lines, line, refusal)).toBe(built);
});

test("after the end, a build corrected to the Grocer asks for the exit stack, once", () => {
  const table = ledgerTable().enter(build("baron"));
  const grocer = { line: 1, entry: build("grocer") };
  expect(reviewAmendments(table.state, [grocer])).toEqual({ verdict: "sound" });
  table.score();
  expect(reviewAmendments(table.state, [grocer])).toEqual({ verdict: "needsCount", line: 3 });
  const counted = { line: 3, entry: { type: "score", corpses: [null, null], exitStack: { merchant: 2 } } };
  expect(reviewAmendments(table.state, [grocer, counted])).toEqual({ verdict: "sound" });
  table.enter(amend(grocer, counted));
  expect(table.state.book.result.breakdowns[0].bonuses).toEqual([{ card: "grocer", francs: 8 }]);
  expect(reviewAmendments(table.state, [{ line: 1, entry: build("grocer", 1) }])).toEqual({
    verdict: "sound",
  });
});

test("a line that was struck out still says what it said last", () => {
  const { lines } = ledgerTable().enter(
    bury(8),
    amend({ line: 1, entry: bury(18) }),
    amend({ line: 1, entry: null }),
  ).state;
  expect(lastEntryAt(lines, 1)).toEqual(bury(18));
  expect(changesLine(lines, { line: 1, entry: bury(18) })).toBe(true);
});

test("saying the same in other words is no correction", () => {
  const { lines } = ledgerTable().enter({ ...bury(8), continues: false }).state;
  expect(changesLine(lines, { line: 1, entry: { owner: 0, pocket: 8, seat: 0, type: "bury" } })).toBe(false);
  expect(changesLine(lines, { line: 1, entry: { ...bury(8), continues: true } })).toBe(true);
});

test("simplified: 27F and three corpses close on the score of −3F", () => {
  const table = ledgerTable(2, { ruleSet: "simplified" }).holding(17, 1).enter(kill(), kill(), kill());
  expect(totalOf(table.state.book, 0)).toBe(27);
  table.score();
  expect(closingLines(table.state.book)).toEqual([{ seat: 0, reason: "unburied", francs: -30, total: -3 }]);
  expect(totalOf(table.state.book, 0)).toBe(-3);
});

test("a solo innkeeper who is caught closes on 0F", () => {
  const { book } = ledgerTable(1).enter(kill()).morning({}, { police: true }).state;
  expect(closingLines(book)).toEqual([{ seat: 0, reason: "caught", francs: -15, total: 0 }]);
});
