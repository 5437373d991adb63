import { describe, expect, test } from "vitest";
import { clone } from "../../../core";
import { bloodyInnScoreSheet, expectedMorning, parseAmount, STANDARD_INN, whoseAction } from "..";
import { ledgerTable } from "../testing/ledger-table";

const SIMPLIFIED = { ruleSet: "simplified" };
const bury = (pocket, owner = 0, seat = 0) => ({ type: "bury", seat, pocket, owner });
const build = (card, seat = 0) => ({ type: "build", seat, card });
const kill = (corpses = 1, seat = 0) => ({ type: "kill", seat, corpses });
const launder = (checks) => ({ type: "launder", seat: 0, checks });

describe("the worked examples", () => {
  test("4 players, short game: 8 rooms, 48 cards, an empty bistro, 15F each", () => {
    const table = ledgerTable(4);
    expect(table.state.book.rules).toMatchObject({ rooms: 8, deck: 48, bistroPeasants: 0 });
    expect(table.state.book.wealth).toEqual([[15, 15, 15, 15]]);
  });
  test("simplified, 3 players: 6 rooms, 46 cards, 3 peasants, no Barn, 10F each", () => {
    const { book } = ledgerTable(3, SIMPLIFIED).state;
    expect(book.rules).toMatchObject({ rooms: 6, deck: 46, bistroPeasants: 3, barn: false });
    expect(book.wealth).toEqual([[10, 10, 10]]);
  });
  test("burying a Baron pays 8F and building one 4F", () => {
    expect(ledgerTable().enter(bury(8)).purse()).toEqual([13, 1]);
    expect(ledgerTable().enter(build("baron")).purse()).toEqual([9, 1]);
  });
  test("at 30F a rank-3 burial ends on 40F and loses 16F", () => {
    expect(ledgerTable().holding(30, 1).enter(bury(26)).player()).toMatchObject({ cash: 40, lost: 16 });
  });
  test("under a rival with 35F, the burier takes 13F and the rival ends on 40F", () => {
    const table = ledgerTable().holding(35, 1, 1).enter(bury(26, 1));
    expect([table.purse(0), table.purse(1)]).toEqual([
      [18, 1],
      [40, 1],
    ]);
  });
  test("with 1F, 3 checks and 3 cards: pays 1F, loses 2 cards, keeps every check", () => {
    const table = ledgerTable().holding(1, 3).morning({ accomplices: 3 });
    expect([table.purse(), table.state.postings.at(-1).leaving]).toEqual([
      [0, 3],
      [2, 0],
    ]);
  });
  test("the police fine 10F a corpse, and take the corpses", () => {
    expect(ledgerTable().holding(25, 1).enter(kill()).morning({}, { police: true }).player()).toMatchObject({
      cash: 15,
      checks: 1,
      corpses: 0,
    });
  });
  test("a Vegetable Garden beside only the Barn pays 1F, and the next one 2F", () => {
    const table = ledgerTable().enter(build("cultivator"));
    expect(table.purse()).toEqual([6, 1]);
    expect(table.enter(build("cultivator")).purse()).toEqual([8, 1]);
  });
  test("35F, 4 checks and a Greenhouse score 80", () => {
    const result = ledgerTable().holding(35, 4).enter(build("prince")).score();
    expect(result.standings[0]).toEqual({ seat: 0, place: 1, score: 80 });
    expect(result.breakdowns[0]).toMatchObject({ bonuses: [{ card: "prince", francs: 12 }], lost: 7 });
  });
  test("simplified: 3F and an unburied corpse score −7", () => {
    expect(ledgerTable(1, SIMPLIFIED).holding(3, 0).enter(kill()).score().standings[0].score).toBe(-7);
  });
  test("tied on money, the owner of the annex with the corpse wins", () => {
    expect(ledgerTable().enter(bury(8, 1)).score()).toMatchObject({
      decidedBy: "buried",
      standings: [{ seat: 1 }, { seat: 0 }],
    });
  });
});

describe("the purse", () => {
  test.each([
    [25, 1, 3, "cashShort"],
    [5, 1, -2, "checksShort"],
    [31, 1, -1, "pastTheCap"],
    [5, 1, 0, "nothingToChange"],
  ])("with %iF and %i checks, laundering %i is refused: %s", (cash, checks, wanted, code) => {
    expect(ledgerTable().holding(0, 0).holding(cash, checks).refusalOf(launder(wanted)).refused).toBe(code);
  });
  test.each([
    [25, 2, 2, 0, [5, 2]],
    [25, 2, 2, 1, [15, 1]],
    [15, 2, 2, 0, [5, 1]],
    [9, 1, 2, 0, [0, 0]],
  ])(
    "with %iF and %i checks, a fine for %i corpses, asking to use %i checks, leaves %j",
    (cash, checks, corpses, fineChecks, left) => {
      expect(
        ledgerTable().holding(cash, checks).morning({ corpses, fineChecks }, { police: true }).purse(),
      ).toEqual(left);
    },
  );
  test("with unlimited wealth, passing 40F banks 4 checks, and reaching it does not", () => {
    const unlimited = () => ledgerTable(2, { unlimitedWealth: true });
    expect(unlimited().holding(30, 1).enter(bury(26)).purse()).toEqual([16, 5]);
    expect(unlimited().holding(32, 1).enter(bury(8)).purse()).toEqual([40, 1]);
  });
  test.each(["12", " 12 ", "12F", "12 f", "12프랑", "１２", "１２Ｆ", "+12", "12 francs"])(
    "%j is 12 francs",
    (typed) => {
      expect(parseAmount(typed)).toBe(12);
    },
  );
  test.each(["-3", "−3F", "－３"])("%j is 3 francs less", (typed) => expect(parseAmount(typed)).toBe(-3));
  test.each(["", "twelve", "1.5", "1,2", "1 2", "12원", "1e2", "0x10", "F", "1234"])(
    "%j is not an amount",
    (typed) => {
      expect(parseAmount(typed)).toEqual({ refused: "notAnAmount" });
    },
  );
});

describe("the days", () => {
  test("the turn waits at a player who was passed over", () => {
    const table = ledgerTable(3, { followTurns: true, firstPlayer: 1 });
    const turns = [2, 1, 0, 1, 2, 0].map((seat) =>
      whoseAction(table.enter({ type: "pass", seat }).state.book),
    );
    expect(turns).toEqual([1, 0, 1, 2, 0, null]);
    expect(whoseAction(table.morning().state.book)).toBe(2);
  });
  test("a table that follows turns needs a corpse and a place to bury", () => {
    const table = ledgerTable(2, { followTurns: true });
    expect(table.refusalOf(bury(8)).refused).toBe("noCorpse");
    expect(table.enter(kill(2), bury(8)).refusalOf(bury(8)).refused).toBe("annexesFull");
  });
  test("lasting effects are remembered: the Room's rent, the Gardens and the Distillery", () => {
    const table = ledgerTable(2, SIMPLIFIED).enter(build("monk"), build("gardener"), build("distiller"));
    expect(table.morning({ guests: [3, 2], accomplices: 2 }).purse()).toEqual([3 + 2 + 2 - 1, 1]);
    expect(expectedMorning(table.state.book).players[0]).toMatchObject({ guests: [3, 2], accomplices: 2 });
  });
  test("the game ends when the deck has run out twice", () => {
    const table = ledgerTable().morning({}, { deckRanOut: true });
    expect(table.state.book).toMatchObject({ season: 2, day: 2, phase: "evening" });
    expect(table.morning({}, { deckRanOut: true }).refusalOf(kill()).refused).toBe("ledgerClosed");
  });
  test("published solo: a corpse at an investigation loses, and a long game is rated", () => {
    expect(ledgerTable(1).enter(kill()).morning({}, { police: true }).state.book.result).toMatchObject({
      caught: true,
      standings: [{ score: 0 }],
    });
    expect(ledgerTable(1, { length: "long" }).holding(30, 10).score().rating.reached).toBe(2);
  });
  test("a card cannot be built more often than it exists", () => {
    expect(ledgerTable().enter(build("marquis")).refusalOf(build("marquis", 1)).refused).toBe(
      "allCopiesBuilt",
    );
    expect(ledgerTable().refusalOf(build("major")).refused).toBe("notBuildable");
  });
});

describe("corrections", () => {
  test("undoing +12 at 36F returns to 36, and redo to 40", () => {
    const table = ledgerTable().holding(36, 1).enter(bury(12), { type: "undo" });
    expect(table.purse()).toEqual([36, 1]);
    expect(table.state.lines[1]).toMatchObject({ undone: true, entry: { pocket: 12 } });
    expect(table.enter({ type: "redo" }).purse()).toEqual([40, 1]);
  });
  test("a new entry ends the chance to redo", () => {
    expect(ledgerTable().enter(bury(12), { type: "undo" }, bury(8)).refusalOf({ type: "redo" }).refused).toBe(
      "nothingToRedo",
    );
  });
  test("correcting an earlier line recomputes the rest, and both versions stay", () => {
    const table = ledgerTable().enter(bury(8), bury(26), { type: "amend", line: 1, entry: bury(18) });
    expect(table.player()).toMatchObject({ cash: 40, lost: 9 });
    expect(table.state.lines.map(({ entry }) => entry.pocket)).toEqual([8, 26, 18]);
    expect(table.enter({ type: "undo" }).purse()).toEqual([39, 1]);
  });
  test("a correction that makes a later line impossible names it", () => {
    const table = ledgerTable().enter(bury(26), kill(), launder(3));
    expect(table.refusalOf({ type: "amend", line: 1, entry: null })).toEqual({
      refused: "breaksLaterLine",
      figures: { line: 3 },
    });
    expect(table.refusalOf({ type: "amend", line: 3, entry: launder(4) }).refused).toBe("cashShort");
  });
});

test("the score sheet scores as the ledger does, and refuses cash past the cap", () => {
  const sheet = bloodyInnScoreSheet.setup({ ...STANDARD_INN, ruleSet: "published" }, 2, "");
  const players = [
    { cash: 35, checks: 4, corpses: 0, buried: 0, annexes: ["prince"] },
    { cash: 38, checks: 2, corpses: 1, buried: 3, annexes: ["duke"] },
  ];
  const fill = (players) =>
    bloodyInnScoreSheet.step(sheet, "facilitator", clone({ type: "fill", players, exitStack: { noble: 2 } }));
  expect(fill([{ ...players[0], cash: 41 }, players[1]])).toEqual({ refused: "cashOutOfRange" });
  fill(players);
  expect(sheet.result.standings.map(({ score }) => score)).toEqual([80, 56]);
});

test("a morning's fines follow a correction to an earlier kill", () => {
  const table = ledgerTable().enter(kill()).morning({}, { police: true });
  expect([table.purse(0), table.purse(1)]).toEqual([
    [5, 0],
    [5, 1],
  ]);
  table.enter({ type: "amend", line: 1, entry: kill(1, 1) });
  expect([table.purse(0), table.purse(1)]).toEqual([
    [5, 1],
    [5, 0],
  ]);
});

test("an undo reads each line a fixed number of times, however long the ledger", () => {
  const readsForEachLine = (count) => {
    const table = ledgerTable();
    for (let line = 0; line < count; line++) table.holding(line % 2, 1);
    let reads = 0;
    const counted = (line) => new Proxy(line, { get: (...access) => ++reads && Reflect.get(...access) });
    table.state.lines = table.state.lines.map(counted);
    table.enter({ type: "undo" });
    return reads / count;
  };
  expect(readsForEachLine(1000)).toBeCloseTo(readsForEachLine(100), 0);
});
