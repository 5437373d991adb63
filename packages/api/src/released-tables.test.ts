import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { statesAlong } from "@nightkeeper/engine/core";
import { DIGITAL } from "@nightkeeper/engine/registry";
import { describe, expect, test } from "vitest";
import { newKey } from "./plumbing/secrets";
import { SOLVED_CASE } from "./testing/companion-device";
import { Phone, playUntil, testSite } from "./testing/party";

// What the release ff7be77 stored, with the ids and keys that it gave out. Never rewritten.
const fixture = (name) => fileURLToPath(new URL(`../fixtures/ff7be77/${name}`, import.meta.url));
const { at, users, companions, rooms, entered, standings } = JSON.parse(
  readFileSync(fixture("tables.json"), "utf8"),
);
const site = testSite("embedded", fixture("tables.nkbackup"), at);
const owner = () => site.as(users[0]);
const scoresIn = async (id) => (await owner().history.match({ id })).players.map(({ score }) => score);
const bySeat = (ranked) => ranked.toSorted((a, b) => a.seat - b.seat).map(({ score }) => score);

describe("a released companion table", () => {
  const STOP_LEDGER = [
    { type: "endGame", early: true },
    { type: "score", corpses: [null, null, null], exitStack: { noble: 2 } },
  ];
  const sheetOf = (cash, checks, corpses, buried, annexes) => ({ cash, checks, corpses, buried, annexes });
  const players = [sheetOf(31, 4, 0, 5, ["grocer"]), sheetOf(12, 6, 1, 4, [])];

  // Each unfinished table is its finished twin without these moves, or without a case that is still open.
  test.each([
    ["narrator", [{ type: "stop" }, { type: "revealPoints" }], SOLVED_CASE.length + 4],
    ["published ledger", STOP_LEDGER, 7],
    ["simplified ledger", STOP_LEDGER, 7],
    ["score sheet", [{ type: "fill", exitStack: { merchant: 3 }, players }], 0],
  ])(
    "%s: the device that ran it plays on, and ends with the release's scores",
    async (name, ending, after) => {
      const [{ id, device, keys }, finished] = ["unfinished", "finished"].map(
        (stage) => companions[`${name}, ${stage}`],
      );
      const released = bySeat(standings[finished.id]);
      expect(await scoresIn(finished.id)).toEqual(released);
      expect((await owner().history.replay(finished)).entries.length).toBeGreaterThan(0);
      expect(await (await site.guest()).api.companion.look({ id, key: keys.handover })).toMatchObject({ id });

      const row = await site.prisma.gameTable.findUniqueOrThrow({ where: { id }, include: { seats: true } });
      const { module, options, startingSeats: seats, seed, timeZone } = row;
      const outcome = await owner().companion.sync({
        table: { id, module, options, seats, seed, timeZone, createdAt: row.createdAt.getTime() },
        device,
        names: row.seats.toSorted((a, b) => a.seat - b.seat).map((seat) => seat.name),
        after,
        moves: ending.map((move, index) => ({ id: newKey(), prompt: String(after + index), at, move })),
      });
      expect(outcome).toMatchObject({ status: "stored", seq: after + ending.length, keys });
      expect(await scoresIn(id)).toEqual(released);
    },
  );

  test("an entered result keeps its id", async () => {
    expect(await scoresIn(entered)).toEqual([90, 70]);
  });
});

describe.each(["last-night/digital", "bloody-inn/digital"])("a released room of %s", (module) => {
  const connect = async (access) => {
    const phones = [];
    for (const user of users.slice(0, 3)) phones.push(await new Phone(site, user, access).connect());
    await site.settled();
    return phones;
  };
  const finish = async (phones) => {
    if (phones[0].room.stage === "lobby") expect(await phones[0].command({ type: "start" })).toBeUndefined();
    await playUntil(site, phones);
    expect(await scoresIn(phones[0].room.id)).toEqual(bySeat(phones[0].view.result.standings));
    return owner().history.match({ id: phones[0].room.id });
  };

  test("a lobby keeps its seats, its chat and who was removed, and is played to the end", async () => {
    const access = rooms[`${module}, lobby`];
    const phones = await connect(access);
    expect(phones[0].room.members).toMatchObject([
      { name: "Ari", host: true },
      { name: "Bo", ready: true },
      { name: "Cho", ready: false },
      { name: "Odile", bot: "easy" },
    ]);
    expect(phones[0].chat.map(({ text }) => text)).toEqual(["안녕하세요", "bye"]);
    await expect(new Phone(site, users[3], access).connect()).rejects.toMatchObject({ message: "removed" });
    expect(await finish(phones)).toMatchObject({ kind: "bots", rated: null });
  });

  test("a match under way keeps its vote, and ends rated", async () => {
    const phones = await connect(rooms[`${module}, playing`]);
    expect(phones[0].room.members.map(({ votedToEnd }) => votedToEnd)).toEqual([false, false, true]);
    expect(await finish(phones)).toMatchObject({ kind: "people", rated: "site" });
  });

  test("a match that a stand-in had made unrated stays so, and its seat can be taken back", async () => {
    const phones = await connect(rooms[`${module}, playing with a stand-in`]);
    expect(await phones[2].command({ type: "comeBack" })).toBeUndefined();
    expect(await finish(phones)).toMatchObject({ rated: null });
  });

  test("a finished match shows its result, and its rematch is played to the end", async () => {
    const access = rooms[`${module}, over`];
    const [{ room, view }] = await connect(access);
    expect([room.stage, view.result.standings]).toEqual(["over", standings[access.table]]);
    const { table, code } = rooms[`${module}, rematch`];
    expect(await owner().live.rematch(access)).toMatchObject({ id: table, code });
    expect(await finish(await connect({ table }))).toMatchObject({ rated: "site" });
  });

  test("a finished match plays again by today's rules to the same result, and a changed log does not", async () => {
    const id = rooms[`${module}, over`].table;
    const { live, seats, entries } = await owner().history.replay({ id });
    const { rules } = DIGITAL[module];
    const along = (seed) => statesAlong(rules, rules.setup(live.options, seats, seed), entries);
    expect(rules.result(along(live.seed).at(-1)).standings).toEqual(standings[id]);
    expect(along("1".repeat(32))).toBeNull();
  });

  test("an ended match stays ended, and leads to a rematch", async () => {
    const access = rooms[`${module}, abandoned`];
    expect((await connect(access))[0].room.stage).toBe("abandoned");
    const { id } = await owner().live.rematch(access);
    expect(await finish(await connect({ table: id }))).toMatchObject({ rated: "site" });
  });
});

test("a released room gives the host's role back to a host who was away", async () => {
  const access = rooms["last-night/digital, playing with the host away"];
  const phones = [];
  for (const user of users.slice(0, 3)) phones.push(await new Phone(site, user, access).connect());
  await site.settled();
  expect(phones.map(({ room }) => room.you.host)).toEqual([true, false, false]);
  await playUntil(site, phones);
});
