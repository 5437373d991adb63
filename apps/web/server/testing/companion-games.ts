import { BONUS_CARDS, CARD_NAMES, POCKETS, RULE_SETS, STANDARD_INN } from "@nightkeeper/engine/bloody-inn";
import { createRandom, randomBelow, range, shuffle } from "@nightkeeper/engine/core";
import { FIELDS, POINT_VALUES, STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import { COMPANIONS } from "@nightkeeper/engine/registry";
import { carryOver as carryOverLines } from "@/features/bloody-inn/ledger/carry-over";
import { seatByName } from "@/features/companion/left-behind";
import { carryOver } from "@/features/last-night/companion/carry-over";

export const PEOPLE = ["Ari", "Bo", "Cho", "Dan", "Eun", "Fay", "지영", "민수", "#6"];

export function dice(seed: number) {
  const random = createRandom(seed.toString(16).padStart(32, "0"));
  const between = (min, max) => min + randomBelow(random, max - min + 1);
  return {
    between,
    oneIn: (count) => between(1, count) === 1,
    pick: (items) => items[between(0, items.length - 1)],
    some: (items, count) => shuffle(random, [...items]).slice(0, count),
  };
}

function lastNightMove({ between, oneIn, pick, some }, view, known) {
  const seat = () => pick(view.seated);
  const step = view.step.name;
  const mayReseat = step === "roles" || step === "betweenCases";
  if (oneIn(step === "over" ? 1 : mayReseat ? 3 : 8)) return { type: "undo" };
  if (oneIn(view.closedCases.length > 0 ? 15 : 80)) return { type: "stop" };
  if (oneIn(40)) return { type: "peek", seat: seat() };
  if (mayReseat && oneIn(2)) {
    const names = [...known];
    const seated = some(PEOPLE, between(3, 6)).map((name) => seatByName(names, name));
    return { type: "reseat", seated, names };
  }
  const moves = {
    roles: [{ type: "namePolice", seat: seat() }],
    count: [{ type: "count", killCards: between(0, 4), field: pick(FIELDS) }],
    accusation: [
      { type: "holdBack" },
      ...range(3).map(() => ({ type: "accuse", suspect: seat(), evidence: 1 })),
    ],
    reveal: [{ type: "showRole", role: pick(["witness", "culprit"]) }],
    truth: [{ type: "tellTruth", culprit: seat(), missingEvidence: between(1, 2) }],
    gift: [{ type: "give", to: oneIn(4) ? null : seat() }],
    points: [
      { type: "revealPoints" },
      {
        type: "enterPoints",
        pointCards: view.players.map(({ pointCardCount }) => some(POINT_VALUES, pointCardCount)),
      },
    ],
  };
  return pick(moves[step] ?? [{ type: "next" }]);
}

function ledgerEntry({ between, oneIn, pick }, seats) {
  const seat = between(0, seats - 1);
  const morning = () => ({ corpses: null, fineChecks: 0, guests: [], accomplices: between(0, 3) });
  return pick([
    { type: pick(["bribe", "pass"]), seat },
    { type: "kill", seat, corpses: between(1, 2) },
    { type: "bury", seat, pocket: pick(POCKETS), owner: between(0, seats - 1) },
    { type: "build", seat, card: pick(CARD_NAMES) },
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

const innOptions = ({ pick, oneIn }) => ({
  ...STANDARD_INN,
  ruleSet: pick(RULE_SETS),
  unlimitedWealth: oneIn(3),
});

/** For each companion: options, and moves of the kinds that its screens make. Many of them break the rules. */
export const GAMES = {
  "last-night/companion": {
    ...COMPANIONS["last-night/companion"],
    carryOver,
    someMove: lastNightMove,
    someOptions: ({ pick, oneIn }) => ({
      ...STANDARD_MATCH,
      ...{ shortMatch: oneIn(2), accuseAfterReveal: oneIn(4), culpritSignals: false },
      pointCards: pick(["real", "app"]),
    }),
  },
  "bloody-inn/ledger": {
    ...COMPANIONS["bloody-inn/ledger"],
    carryOver: carryOverLines,
    someMove: ledgerMove,
    someOptions: (roll) => ({ ...innOptions(roll), followTurns: roll.oneIn(2), firstPlayer: 0 }),
  },
  "bloody-inn/score-sheet": {
    ...COMPANIONS["bloody-inn/score-sheet"],
    someMove: scoreSheetMove,
    someOptions: innOptions,
  },
};
