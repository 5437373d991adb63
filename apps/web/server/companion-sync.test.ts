import { testSite } from "@nightkeeper/api/testing";
import { CATALOGUE } from "@nightkeeper/engine/catalogue";
import { range } from "@nightkeeper/engine/core";
import { COMPANIONS } from "@nightkeeper/engine/registry";
import { dice } from "@nightkeeper/engine/testing";
import { beforeAll, expect, test } from "vitest";
import { atTable, LINES, loadDevice } from "./testing/companion-device";
import { GAMES, PEOPLE } from "./testing/companion-games";

const site = testSite("embedded");
const devices = [];
beforeAll(async () => {
  while (devices.length < 3) devices.push(await loadDevice());
});

const SPELLINGS = [...PEOPLE, "Arie", " ｂo ", "민수".normalize("NFD"), "👨‍👩‍👧", "#2", "", "x".repeat(17)];

/** Three devices do random things to one table, and the server is checked against them throughout. */
async function playAtRandom(module, seed, steps, happened) {
  const roll = dice(seed);
  const game = GAMES[module];
  const { rules } = game;
  for (const device of devices) Object.assign(device, { api: (await site.guest()).api, errors: [] });
  const { api } = devices[0];
  const names = roll.some(PEOPLE, roll.between(rules.players.min, rules.players.max - 1));
  const id = await devices[0].openTable(module, rules, game.someOptions(roll), names);
  // A device draws its own seed, and the deal decides how long a match runs.
  await devices[0].changeTable(id, (record) => {
    const table = { ...record.table, seed: seed.toString(16).padStart(32, "0") };
    return { ...record, table, state: rules.setup(table.options, table.seats, table.seed) };
  });
  const hands = devices.map((device) => ({ ...atTable(device, id, game), device, sending: false }));
  /** Entries that a device took, less those that someone has since added again or discarded. */
  const owed = new Set();
  const shownKey = async () => (await site.prisma.gameTable.findUnique({ where: { id } }))?.handoverKey;

  async function expectServerToHave(record) {
    const stored = await site.prisma.gameTable.findUnique({
      where: { id },
      include: { seats: { orderBy: { seat: "asc" } }, moves: { orderBy: { seq: "asc" } } },
    });
    expect({
      entries: stored.moves.map((move) => move.id),
      names: stored.seats.map(({ name }) => name),
      state: stored.snapshot,
      result: stored.result,
    }).toEqual({
      entries: record.entries.map((entry) => entry.id),
      names: record.names,
      state: record.state,
      result: record.result,
    });
    if (!record.result?.standings.length) return;
    const { players } = await api.history.match({ id });
    expect(players.map(({ name, place, score }) => [name, place, score])).toEqual(
      record.result.standings
        .toSorted((a, b) => a.seat - b.seat)
        .map(({ seat, place, score }) => [
          record.names[seat],
          place,
          CATALOGUE[game.game].bySides ? null : score,
        ]),
    );
    happened.add("filed");
  }

  async function sync(hand, line) {
    if (hand.sending) return;
    hand.sending = true;
    await hand.sync(line);
    hand.sending = false;
    const record = await hand.record();
    if (line || record.blocked) return;
    expect(hand.device.isUnsent(record)).toBe(false);
    await expectServerToHave(record);
  }

  async function move(hand, { state, names }) {
    for (const _ of range(30)) {
      const { names: withNewcomers, ...move } = game.someMove(roll, rules.view(state, "screen"), names);
      if (await hand.enter(move, withNewcomers)) continue;
      const record = await hand.record();
      owed.add(record.entries.at(-1).id);
      happened.add(move.type);
      if (record.names.length < names.length) happened.add("newcomer undone");
      return;
    }
  }

  async function decide(hand, entry) {
    const discards = roll.oneIn(3);
    if (await (discards ? hand.dismiss(entry) : hand.add(entry))) return;
    owed.delete(entry.id);
    if (discards) return;
    owed.add((await hand.record()).entries.at(-1).id);
    happened.add("left behind and added");
  }

  /** Others act, and so does the sender, before the request arrives and before its answer does. */
  const slow = async (send) => {
    for (const _ of range(roll.between(0, 2))) await step();
    const answer = await send();
    for (const _ of range(roll.between(0, 2))) await step();
    return answer;
  };
  const slowOnce = () => {
    const lines = [slow];
    return (send) => (lines.pop() ?? LINES.sound)(send);
  };

  async function step() {
    const hand = roll.pick(hands);
    const record = await hand.record();
    const chance = roll.between(1, 100);
    if (!record || record.blocked) {
      if (hand.sending || chance > 6 || !(await shownKey())) return step();
      await hand.takeOver(await shownKey(), roll.oneIn(5) ? LINES.answerLost : undefined).catch(() => {});
      happened.add("hand-over");
    } else if (chance <= 8) await sync(hand);
    else if (chance <= 12) await sync(hand, LINES.answerLost);
    else if (chance <= 16) await sync(hand, slowOnce());
    else if (chance <= 22) {
      const refusal = await hand.rename(roll.between(0, record.names.length - 1), roll.pick(SPELLINGS));
      if (!refusal) happened.add("rename");
    } else if (chance <= 40 && record.stranded.length > 0) await decide(hand, roll.pick(record.stranded));
    else await move(hand, record);
    for (const each of hands) expect((await each.record())?.blocked ?? "takenOver").toBe("takenOver");
  }

  for (const _ of range(steps)) await step();

  await sync(hands[0]);
  const kept = new Set();
  for (const hand of hands) {
    await hand.takeOver(await shownKey());
    await sync(hand);
    const { entries, stranded, blocked } = await hand.record();
    expect([blocked, hand.device.errors]).toEqual([null, []]);
    for (const entry of [...entries, ...stranded]) kept.add(entry.id);
  }
  expect([...owed].filter((entry) => !kept.has(entry))).toEqual([]);
}

const PLANS = {
  "last-night/companion": {
    runs: 10,
    steps: 120,
    moves: ["reseat", "newcomer undone", "give", "enterPoints"],
  },
  "bloody-inn/ledger": { runs: 6, steps: 100, moves: ["amend", "undo", "redo", "morning", "score"] },
  "bloody-inn/score-sheet": { runs: 4, steps: 80, moves: ["fill"] },
  "mafia/companion": { runs: 6, steps: 150, moves: ["pick", "hands", "verdict", "undo", "peek"] },
};

test.each(Object.keys(COMPANIONS))(
  "whatever a device accepts in %s, the server accepts, and no entry is dropped",
  async (module) => {
    const { runs, steps, moves } = PLANS[module];
    const happened = new Set();
    for (const seed of range(runs, 1))
      await playAtRandom(module, seed, steps, happened).catch((error) => {
        error.message = `Seed ${seed}: ${error.message}`;
        throw error;
      });
    expect([...happened]).toEqual(
      expect.arrayContaining([...moves, "rename", "hand-over", "left behind and added", "filed"]),
    );
  },
);
