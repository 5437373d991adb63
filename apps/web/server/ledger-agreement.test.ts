import { randomUUID } from "node:crypto";
import { testSite } from "@nightkeeper/api/testing";
import {
  bloodyInnLedger,
  CARD_NAMES,
  POCKETS,
  RULE_SETS,
  STANDARD_INN,
  totalOf,
} from "@nightkeeper/engine/bloody-inn";
import { clone, isRefusal, range, sum } from "@nightkeeper/engine/core";
import fc from "fast-check";
import { createTranslator } from "next-intl";
import { expect, test, vi } from "vitest";
import { asCorrected } from "@/features/history/as-corrected";
import { csvRows } from "@/games/bloody-inn/ledger/csv-rows";
import { MESSAGES } from "./messages";

const site = testSite("embedded");
const START = Date.UTC(2026, 2, 1);
const NAMES = ["Ari", "Bo", "Cho", "Dan"];

const between = (min, max) => fc.integer({ min, max });
const of = (type, fields = {}) =>
  fc.record({ type: fc.constant(type), ...fields }, { noNullPrototype: true });

/** The steps of an evening: moves at the table, and now and then a sync or a visit to the history. */
function stepsFor(seats) {
  const seat = between(0, seats - 1);
  const bySeat = (item) => fc.array(item, { minLength: seats, maxLength: seats });
  const counted = fc.option(between(0, 3));
  const entry = fc.oneof(
    of("kill", { seat, corpses: between(1, 2) }),
    of("bury", { seat, owner: seat, pocket: fc.constantFrom(...POCKETS) }),
    of("build", { seat, card: fc.constantFrom(...CARD_NAMES, "grocer", "duke", "prince") }),
    of("launder", { seat, checks: between(-2, 3) }),
    of("correction", {
      seat,
      cash: between(-9, 60),
      checks: between(-1, 1),
      corpses: between(0, 1),
      note: fc.constant(""),
    }),
    of("morning", {
      police: fc.boolean(),
      deckRanOut: fc.constant(false),
      players: bySeat(
        fc.record({
          corpses: counted,
          fineChecks: between(0, 2),
          guests: fc.constant([1]),
          accomplices: between(0, 5),
        }),
      ),
    }),
  );
  const score = of("score", {
    corpses: bySeat(counted),
    exitStack: fc.record({ merchant: between(0, 4), noble: between(0, 4) }),
  });
  const amendment = { line: between(1, 8), entry: fc.option(entry) };
  const amend = of("amend", { ...amendment, together: fc.array(fc.record(amendment), { maxLength: 1 }) });
  const inHistory = fc.oneof(
    of("rescore", { seat, score: between(-5, 90) }),
    of("rename", { seat }),
    of("renameAtTable", { seat }),
    of("dropCorrection"),
  );
  const sync = of("sync");
  return fc
    .tuple(
      fc.array(fc.oneof(entry, entry, entry, amend, of("undo"), of("redo"), sync), {
        minLength: 8,
        maxLength: 25,
      }),
      of("endGame", { early: fc.boolean() }),
      score,
      fc.array(fc.oneof(amend, amend, of("undo"), of("redo"), score, score, sync, inHistory), {
        minLength: 10,
        maxLength: 20,
      }),
    )
    .map((parts) => [...parts.flat(), { type: "sync" }]);
}

const words = (namespace) => createTranslator({ locale: "en", messages: MESSAGES.en, namespace });
const WORDS = { t: words("ledger"), inn: words("bloodyInn"), describe: ({ type }) => type };

/** Everyone's name and total, three ways: on the panels, at the foot of the CSV, and by adding the CSV up. */
function readings(view, names, correction) {
  const { standings } = asCorrected(view.book.result, correction);
  const [, ...rows] = csvRows(view, standings, { ...WORDS, nameOf: (seat) => names[seat] });
  const rowsOf = (name) => rows.filter((row) => row[4] === name && row[11] !== null);
  return [
    names.map((name, seat) => [name, totalOf(view.book, seat, standings)]),
    names.map((name) => [name, rowsOf(name).at(-1)[11]]),
    names.map((name) => [name, sum(rowsOf(name).map((row) => row[6] + 10 * row[7]))]),
  ];
}

async function followed(key) {
  const stop = new AbortController();
  const { value } = await (await site.as(null, stop.signal).companion.follow({ key })).next();
  stop.abort();
  return value;
}

const evening = between(1, 4).chain((seats) =>
  fc.record({
    seats: fc.constant(seats),
    options: fc.record({
      ruleSet: fc.constantFrom(...RULE_SETS),
      unlimitedWealth: fc.boolean(),
      followTurns: fc.boolean(),
    }),
    steps: stepsFor(seats),
  }),
);

test("a ledger, its CSV, its follower and its match in the history never disagree", async () => {
  // The evenings pass faster than any limit allows.
  vi.spyOn(site.services.rates, "allow").mockResolvedValue(true);
  const seen = { matches: 0, rescored: 0, renamed: 0, belowMoney: 0 };

  const agree = async ({ seats, steps, ...chosen }) => {
    const { api } = await site.guest();
    const [id, device, seed] = [randomUUID(), randomUUID(), "1".repeat(32)];
    let names = NAMES.slice(0, seats);
    const options = { ...STANDARD_INN, ...chosen.options, firstPlayer: 0 };
    const table = {
      id,
      module: "bloody-inn/ledger",
      options,
      seats,
      seed,
      createdAt: START,
      timeZone: "UTC",
    };
    const state = bloodyInnLedger.setup(options, seats, seed);
    const moves = [];
    const stored = async () => (await api.history.list({})).matches[0];
    let endedAt: number | undefined;

    const sync = async (renamed = []) => {
      const answer = await api.companion.sync({ table, device, names, renamed, after: 0, moves });
      expect(answer.status).toBe("stored");
      names = answer.names;
      return answer.keys;
    };
    const spelling = [...names];

    const visit = async (step) => {
      if (step.type === "renameAtTable") {
        spelling[step.seat] += "t";
        names = names.with(step.seat, spelling[step.seat]);
        return sync([step.seat]);
      }
      const match = await stored();
      if (!match) return;
      if (step.type === "dropCorrection") return api.history.dropCorrection({ id });
      if (step.type === "rename") spelling[step.seat] += "n";
      const players = match.players.map(({ name, score }, seat) =>
        seat === step.seat ? { name: spelling[seat], score: step.score ?? score } : { name, score },
      );
      expect(await api.history.correct({ id, finishedAt: match.finishedAt, players })).toEqual({ id });
    };

    for (const step of steps) {
      if (!["sync", "rescore", "rename", "renameAtTable", "dropCorrection"].includes(step.type)) {
        const at = START + moves.length * 60_000;
        if (isRefusal(bloodyInnLedger.step(state, "facilitator", clone(step)))) continue;
        moves.push({ id: randomUUID(), prompt: String(moves.length), at, move: step });
        // A solo game can also end at an earlier line, by a correction that has the police catch its player.
        if (state.book.result) endedAt ??= seats > 1 ? at : undefined;
        continue;
      }
      const keys = await sync();
      if (step.type !== "sync") await visit(step);
      await sync();
      expect(names).toEqual(spelling);

      const match = await stored();
      const correction = await site.as(null).history.correction({ key: keys.follow });
      const follower = await followed(keys.follow);
      const [panels, ...others] = [
        ...readings(state, names, correction),
        ...readings(follower.view, follower.names, correction),
      ];
      for (const other of others) expect(other).toEqual(panels);

      const { result } = state.book;
      const shown = asCorrected(result, correction);
      // Unless the screens say that the history holds a result, an unfinished ledger has none there.
      expect(Boolean(match)).toBe(Boolean(result || shown.standings || shown.kept));
      if (!result) continue;
      const places = range(seats).map(
        (seat) => (shown.standings ?? result.standings).find((each) => each.seat === seat).place,
      );
      expect(match.players.map(({ name, score }) => [name, score])).toEqual(panels);
      expect(match.players.map(({ place }) => place)).toEqual(places);
      if (endedAt) expect(match.finishedAt).toBe(endedAt);
      seen.matches++;
      if (shown.standings) seen.rescored++;
      if (match.corrected && names.join() !== NAMES.slice(0, seats).join()) seen.renamed++;
      if (!state.book.rules.finalFine && result.breakdowns.some(({ corpses }) => corpses > 0))
        seen.belowMoney++;
    }
  };
  await fc.assert(fc.asyncProperty(evening, agree), { seed: 1831, numRuns: 30 });
  expect(Object.entries(seen).filter(([, count]) => count < 5)).toEqual([]);
});
