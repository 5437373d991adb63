import { testSite } from "@nightkeeper/api/testing";
import { STANDARD_MATCH, USUAL_PACE } from "@nightkeeper/engine/last-night";
import { afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { nameThen } from "@/features/companion/left-behind";
import { atTable, LINES, loadDevice } from "./testing/companion-device";
import { GAMES } from "./testing/companion-games";

const site = testSite("embedded");
const devices = [];
beforeAll(async () => {
  while (devices.length < 2) devices.push(await loadDevice());
});
afterEach(() => vi.useRealTimers());

const MODULE = "last-night/companion";
const NAMES = ["Ari", "Bo", "Cho", "Dan", "Eun"];
const [NEXT, UNDO] = [{ type: "next" }, { type: "undo" }];
const seat = (newcomer) => ({ type: "reseat", seated: [0, 1, 2, 3, 4, 5], names: [...NAMES, newcomer] });
const UP_TO_THE_GIFT = [
  ...[{ type: "namePolice", seat: 0 }, NEXT, NEXT, NEXT, NEXT],
  { type: "count", killCards: 2, field: "void" },
  { type: "accuse", suspect: 2, evidence: 1 },
  { type: "tellTruth", culprit: 2, missingEvidence: 1 },
];

/** A table that the first of two devices runs, and that the server has heard of. */
async function table(pointCards = "app") {
  const options = { ...STANDARD_MATCH, culpritSignals: false, pointCards };
  const { api } = await site.guest();
  for (const device of devices) device.api = api;
  const id = await devices[0].openTable(MODULE, GAMES[MODULE].rules, options, NAMES);
  const [first, second] = devices.map((device) => atTable(device, id, GAMES[MODULE]));
  await first.sync();
  return { id, api, first, second, stored: () => api.companion.look({ id }) };
}

describe("a player added offline and then undone", () => {
  const MOVES = [seat("Fay"), UNDO, { type: "reseat", seated: [4, 3, 2, 1, 0] }, ...UP_TO_THE_GIFT];

  test("does not hold up the case that follows", async () => {
    const { first, stored } = await table();
    await first.play(...MOVES);
    await first.sync();
    expect(await stored()).toMatchObject({ names: NAMES, view: { step: { name: "gift" } } });
  });

  test("is sent by itself from a record that 0.1.0 left blocked", async () => {
    const { first, stored } = await table();
    await first.play(...MOVES);
    await first.change(({ renamed: _, ...record }) => ({ ...record, blocked: { refused: "nameEmpty" } }));
    await devices[0].syncUnsent();
    expect([(await first.record()).blocked, (await stored()).view.step.name]).toEqual([null, "gift"]);
  });
});

test("a newcomer whose name 0.1.0 lost goes by a number until it is edited", async () => {
  const { first, stored } = await table();
  await first.play(seat("Fay"));
  await first.change(({ renamed: _, ...record }) => ({
    ...record,
    names: NAMES,
    blocked: { refused: "nameEmpty" },
  }));
  await first.sync();
  expect((await stored()).names[5]).toBe("#6");
  await first.rename(5, "Fay");
  await first.sync();
  expect((await stored()).names[5]).toBe("Fay");
});

test("a move that the server refuses today blocks its record", async () => {
  const { first } = await table();
  await first.play({ type: "namePolice", seat: 0 });
  await first.change((record) => ({ ...record, entries: [{ ...record.entries[0], move: NEXT }] }));
  await first.sync();
  expect((await first.record()).blocked).toEqual({ refused: "notNow" });
});

describe("an entry that was left behind", () => {
  /** Each device plays its own moves, and then the first takes the table back. */
  async function parted({ first, second }, onFirst, onSecond) {
    await second.takeOver();
    await first.play(...onFirst);
    await second.play(...onSecond);
    await second.sync();
    await first.takeOver();
    return (await first.record()).stranded;
  }

  test("seats its own newcomer, though the other device gave that seat to someone else", async () => {
    const both = await table();
    const { first, stored } = both;
    const stranded = await parted(both, [seat("Fay"), { type: "namePolice", seat: 5 }], [seat("Gil")]);
    expect(nameThen(await first.record(), stranded[1], 5)).toBe("Fay");
    for (const entry of stranded) expect(await first.add(entry)).toBeNull();
    await first.sync();
    expect(await stored()).toMatchObject({
      names: [...NAMES, "Gil", "Fay"],
      view: { seated: [0, 1, 2, 3, 4, 6], openCase: { police: 6 } },
    });
  });

  test("names whom it was about, though an undo freed their seat for another", async () => {
    const both = await table();
    const stranded = await parted(both, [seat("Fay"), UNDO, seat("Gil")], [{ type: "namePolice", seat: 0 }]);
    const record = await both.first.record();
    expect([0, 2].map((index) => nameThen(record, stranded[index], 5))).toEqual(["Fay", "Gil"]);
  });

  test("is added once however often it is tapped, and stays listed when it does not fit", async () => {
    const both = await table();
    const { first } = both;
    const [police, next] = await parted(both, UP_TO_THE_GIFT.slice(0, 2), UP_TO_THE_GIFT.slice(0, 1));
    expect(await first.add(police)).toEqual({ refused: "notNow" });
    await Promise.all([first.add(next), first.add(next)]);
    expect(await first.record()).toMatchObject({ entries: { length: 2 }, stranded: [{ id: police.id }] });
  });

  test("undoes only the entry that it undid, and says which that was", async () => {
    const both = await table();
    const { first } = both;
    await first.play(UP_TO_THE_GIFT[0]);
    await first.sync();
    const [next, undoNext, undoPolice] = await parted(both, [NEXT, UNDO, UNDO], [NEXT]);
    expect([undoNext, undoPolice].map(({ target }) => target.move)).toEqual([NEXT, UP_TO_THE_GIFT[0]]);
    expect(await first.add(undoNext)).toEqual({ refused: "notLatestEntry" });
    expect([await first.add(next), await first.add(undoNext)]).toEqual([null, null]);
    expect(await first.add(undoPolice)).toEqual({ refused: "notLatestEntry" });
    await first.play(UNDO);
    expect(await first.add(undoPolice)).toBeNull();
    await first.sync();
    expect((await both.stored()).view.step.name).toBe("roles");
  });

  test("does not stop the match over a gift", async () => {
    const both = await table();
    const [stop] = await parted(both, [{ type: "stop" }], UP_TO_THE_GIFT);
    expect(await both.first.add(stop)).toEqual({ refused: "giftFirst" });
  });

  test("comes to its game with the entries that both devices had", async () => {
    const both = await table();
    await both.first.play(...UP_TO_THE_GIFT.slice(0, 2));
    await both.first.sync();
    const [entry] = await parted(both, [NEXT], [NEXT]);
    const carryOver = vi.fn((move) => move);
    await devices[0].addStranded(both.id, GAMES[MODULE].rules, entry.id, carryOver);
    expect(carryOver.mock.calls[0][1].shared.map(({ move }) => move)).toEqual(UP_TO_THE_GIFT.slice(0, 2));
  });
});

describe("an edited name", () => {
  test.each([
    ["", "nameEmpty"],
    [" ｂO ", "nameTaken"],
    ["x".repeat(17), "nameTooLong"],
  ])("%j is refused on the device, and changes nothing", async (name, refused) => {
    const { first } = await table();
    expect(await first.rename(0, name)).toMatchObject({ refused });
    expect(await first.record()).toMatchObject({ names: NAMES, renamed: [] });
  });

  test("is still sent when it was typed while an answer was on its way", async () => {
    const { first, stored } = await table();
    await first.rename(0, "Arie");
    const edits = ["Aria"];
    await first.sync(async (send) => {
      const answer = await send();
      for (const name of edits.splice(0)) await first.rename(0, name);
      return answer;
    });
    expect((await stored()).names[0]).toBe("Aria");
  });

  test("survives a hand-over and back, beside the one that the other device edited", async () => {
    const { first, second, stored } = await table();
    await second.takeOver();
    await first.rename(0, "Aria");
    await second.rename(1, "Bora");
    await second.sync(LINES.answerLost);
    await first.takeOver();
    await first.sync();
    expect((await stored()).names).toEqual(["Aria", "Bora", "Cho", "Dan", "Eun"]);
  });
});

describe("a name that is corrected in the history", () => {
  async function finished() {
    const all = await table("real");
    const { id, api, first } = all;
    await first.play(...UP_TO_THE_GIFT, { type: "give", to: null }, { type: "stop" });
    await first.play({ type: "enterPoints", pointCards: [[2], [], [], [], []] });
    await first.sync();
    const ranked = async () => (await api.history.list({})).matches[0].players.map(({ name }) => name);
    const correct = async (seat, name) => {
      const [{ finishedAt, players }] = (await api.history.list({})).matches;
      return api.history.correct({ id, finishedAt, players: players.with(seat, { ...players[seat], name }) });
    };
    return { ...all, ranked, correct };
  }

  test("reaches the device and the home list, and can be edited at the table again", async () => {
    const { api, first, ranked, correct } = await finished();
    await correct(3, "Dana");
    await first.rename(0, "Aria");
    await first.sync();
    const names = ["Aria", "Bo", "Cho", "Dana", "Eun"];
    expect([(await first.record()).names, (await api.tables.mine())[0].names]).toEqual([names, names]);
    await first.play(UNDO);
    await first.rename(3, "Danah");
    await first.sync();
    expect(await ranked()).toEqual(names.with(3, "Danah"));
  });

  test("reaches the device though 0.1.0 kept it in the match alone", async () => {
    const { id, first, ranked, correct } = await finished();
    await correct(3, "Dana");
    await site.prisma.seat.updateMany({ where: { tableId: id, seat: 3 }, data: { name: "Dan" } });
    await first.play(UNDO);
    await first.sync();
    expect([(await first.record()).names[3], (await ranked())[3]]).toEqual(["Dana", "Dana"]);
  });

  test("gives way when the device has meanwhile given it to someone else", async () => {
    const { first, stored, ranked, correct } = await finished();
    await first.rename(0, "Dana");
    await correct(3, "Dana");
    await first.sync();
    const names = NAMES.with(0, "Dana");
    expect([(await first.record()).names, (await stored()).names, await ranked()]).toEqual([
      names,
      names,
      names,
    ]);
  });

  test("is no reason to delete a table that is being played on with its kept result", async () => {
    const { id, api, first, correct } = await finished();
    await correct(3, "Dana");
    await first.play(UNDO);
    await first.sync();
    await api.history.list({});
    await api.history.remove({ id });
    await first.sync();
    expect([(await first.record()).blocked, (await api.history.list({})).matches]).toEqual([null, []]);
  });
});

test("a table that its owner takes back is closed to whoever ran it, until they are shown its code again", async () => {
  const { first, second } = await table();
  const shownKey = async () => (await first.record()).keys.handover;
  const key = await shownKey();
  devices[1].api = (await site.guest()).api;
  await second.takeOver(key);
  await first.takeOver();
  expect([(await first.record()).borrowed, (await second.record()).borrowed]).toEqual([false, true]);
  await expect(second.takeOver(key)).rejects.toThrow("noSuchTable");
  await second.takeOver(await shownKey());
  await first.sync();
  expect((await first.record()).blocked).toBe("takenOver");
});

test.each([
  ["running", 50_000, "waiting"],
  ["paused", 70_000, "paused"],
])("a hand-over keeps the timers, and a %s countdown has %i ms left", async (status, leftMs, onArrival) => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const { first, second } = await table();
  await first.play(...UP_TO_THE_GIFT.slice(0, 3));
  const timers = { ...USUAL_PACE, testimony: 240, short: true };
  const entry = (await first.record()).entries.at(-1).id;
  const countdown = { entry, status, leftMs: 70_000, at: Date.now() };
  await first.change((record) => ({ ...record, timers, countdown }));
  vi.advanceTimersByTime(5000);
  await first.sync();
  vi.advanceTimersByTime(15_000);
  await second.takeOver();
  expect(await second.record()).toMatchObject({ timers, countdown: { entry, leftMs, status: onArrival } });
});
