import { expect } from "vitest";
import { ascending, range } from "../../../core";
import { BONUS_CARDS, CARD_NAMES, CASH_CAP, GUEST_COUNT, POCKETS, RULE_SETS, STANDARD_INN } from "../index";

function ledgerEntry({ between, oneIn, pick }, seats) {
  const seat = between(0, seats - 1);
  const morning = () => ({ corpses: null, fineChecks: 0, guests: [], accomplices: between(0, 3) });
  return pick([
    { type: pick(["bribe", "pass"]), seat },
    { type: "kill", seat, corpses: between(1, 2) },
    { type: "bury", seat, pocket: pick(POCKETS), owner: between(0, seats - 1) },
    { type: "build", seat, card: pick(CARD_NAMES), ...(oneIn(3) && { alike: between(1, 4) }) },
    { type: "launder", seat, checks: between(-2, 2) },
    { type: "roomService", seat, rank: between(1, 3) },
    { type: "correction", seat, cash: between(-20, 60), checks: between(-1, 1), corpses: 0, note: "잔돈" },
    { type: "nightfall" },
    { type: "morning", police: oneIn(2), players: range(seats).map(morning), deckRanOut: oneIn(4) },
    oneIn(2) ? { type: "followTurns", on: oneIn(2) } : { type: "endGame", early: true },
    { type: "score", corpses: range(seats).map(() => null), exitStack: { noble: between(0, 3) } },
  ]);
}

function ledgerMove(roll, { opening, lines }) {
  if (roll.oneIn(8)) return { type: roll.pick(["undo", "undo", "redo"]) };
  const entry = ledgerEntry(roll, opening.seats);
  if (roll.oneIn(6)) return { ...entry, by: roll.between(0, opening.seats - 1) };
  if (!roll.oneIn(4)) return entry;
  return { type: "amend", line: roll.between(1, lines.length + 1), entry: roll.oneIn(4) ? null : entry };
}

function scoreSheetMove({ between, oneIn, some }, { seats }) {
  const player = () => ({
    ...{ cash: between(0, 44), checks: between(0, 40), corpses: between(0, 3), buried: between(0, 9) },
    annexes: some(BONUS_CARDS, oneIn(3) ? 1 : 0),
  });
  return { type: "fill", players: range(seats).map(player), exitStack: { clergy: between(0, 5) } };
}

const COMPANION_OPTIONS = RULE_SETS.flatMap((ruleSet) =>
  [false, true].map((unlimitedWealth) => ({ ...STANDARD_INN, ruleSet, unlimitedWealth })),
);

function expectPossiblePurses(purses) {
  expect(purses.filter(({ cash, checks }) => cash < 0 || cash > CASH_CAP || checks < 0)).toEqual([]);
}

export const kit = {
  "bloody-inn/ledger": {
    options: COMPANION_OPTIONS.flatMap((options) =>
      [false, true].map((followTurns) => ({ ...options, followTurns, firstPlayer: followTurns ? null : 0 })),
    ),
    someMove: ledgerMove,
    expectSound: ({ book }) => expectPossiblePurses(book.players),
  },
  "bloody-inn/score-sheet": {
    options: COMPANION_OPTIONS,
    someMove: scoreSheetMove,
    expectSound: ({ filled }) => expectPossiblePurses(filled?.players ?? []),
  },
  "bloody-inn/digital": {
    options: [
      STANDARD_INN,
      { ...STANDARD_INN, ruleSet: "published" },
      { ruleSet: "published", length: "long", unlimitedWealth: true, lodgeInRoomOrder: true },
    ],
    expectSound({ inn }) {
      const held = inn.players.flatMap(({ hand, corpses }) => [...hand, ...corpses]);
      const all = [
        ...inn.deck,
        ...inn.leftOut,
        ...inn.exit,
        ...inn.gone,
        ...inn.bistro,
        ...held,
        ...inn.rooms.flatMap(({ guest }) => guest ?? []),
      ];
      expect(ascending(all)).toEqual(range(GUEST_COUNT + inn.players.length * 2 + inn.rules.bistroPeasants));
    },
  },
};
