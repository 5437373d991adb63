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
async function table() {
  const options = { ...STANDARD_MATCH, culpritSignals: false, pointCards: "app" };
  const { api } = await site.guest();
  for (const device of devices) device.api = api;
  const id = await devices[0].openTable(MODULE, GAMES[MODULE].rules, options, NAMES);
  const [first, second] = devices.map((device) => atTable(device, id, GAMES[MODULE]));
  await first.sync();
  return { id, first, second, stored: () => api.companion.look({ id }) };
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

  test("does not stop the match over a gift", async () => {
    const both = await table();
    const [stop] = await parted(both, [{ type: "stop" }], UP_TO_THE_GIFT);
    expect(await both.first.add(stop)).toEqual({ refused: "giftFirst" });
  });

  test("comes to its game with the entries that both devices had", async () => {
    const both = await table();
    await both.first.play(...UP_TO_THE_GIFT.slice(0, 2));
    await both.first.sync();
    const [entry] = await parted(both, [UNDO], [NEXT]);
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
