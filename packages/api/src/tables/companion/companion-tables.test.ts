import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { describe, expect, test } from "vitest";
import { newKey } from "../../plumbing/secrets";
import { companionDevice, SOLVED_CASE } from "../../testing/companion-device";
import { testSite } from "../../testing/site";

describe.each(DATABASE_KINDS)("companion tables on the %s database", (kind) => {
  const site = testSite(kind);
  const logOf = (tableId: string) =>
    site.prisma.move.findMany({ where: { tableId }, orderBy: { seq: "asc" } });

  test("each move is stored with its events and rules version, and a finished match with its result", async () => {
    const { api } = await site.guest();
    const device = companionDevice().play(...SOLVED_CASE, { type: "stop" }, { type: "revealPoints" });
    expect(await api.companion.sync(device.sync())).toMatchObject({ status: "stored", seq: 11 });
    expect((await logOf(device.table.id))[0]).toMatchObject({
      rulesVersion: 1,
      events: [{ type: "caseOpened", police: 0 }],
    });
    expect(await api.tables.mine()).toMatchObject([
      { names: ["Ari", "Bo", "Cho", "Dan"], result: { stoppedEarly: true } },
    ]);
  });

  test("moves resent after a lost reply, even at the same moment, are stored once", async () => {
    const { api } = await site.guest();
    const device = companionDevice().play(...SOLVED_CASE.slice(0, 3));
    await Promise.all([1, 2, 3].map(() => api.companion.sync(device.sync())));
    await api.companion.sync(device.play(...SOLVED_CASE.slice(3)).sync());
    expect((await logOf(device.table.id)).map(({ id }) => id)).toEqual(device.moves.map(({ id }) => id));
  });

  test("a server that lacks earlier moves asks for them again", async () => {
    const { api } = await site.guest();
    expect(
      await api.companion.sync(
        companionDevice()
          .play(...SOLVED_CASE)
          .sync(5),
      ),
    ).toMatchObject({ status: "stored", seq: 0 });
  });

  test.each([
    [{ type: "count", killCards: 9, field: "keep" }, "killCardsImpossible"],
    [{ type: "count", killCards: "two" }, "malformed"],
  ])("the server refuses %j and keeps the moves before it", async (move, refused) => {
    const { api } = await site.guest();
    const device = companionDevice().play(...SOLVED_CASE.slice(0, 5), move);
    expect(await api.companion.sync(device.sync())).toMatchObject({
      status: "refused",
      seq: 5,
      refusal: { refused },
    });
    expect(await logOf(device.table.id)).toHaveLength(5);
  });

  test.each([
    [[..."ABCDEFG"], "playerCount"],
    [["Ari", "Bo", " ａri "], "nameTaken"],
  ])("a table of %j is not opened", async (names, refused) => {
    const { api } = await site.guest();
    expect(await api.companion.sync(companionDevice({}, names).sync())).toMatchObject({
      refusal: { refused },
    });
    expect(await api.tables.mine()).toEqual([]);
  });

  test("a name edited after the end reaches the history, and leaves the other names and the time alone", async () => {
    const { api } = await site.guest();
    const device = companionDevice().play(...SOLVED_CASE, { type: "stop" }, { type: "revealPoints" });
    await api.companion.sync(device.sync());
    const { finishedAt } = await api.history.match(device.table);
    await api.companion.sync({ ...device.sync(11), names: ["Stale", "Bora", "Cho", "Dan"], renamed: [1] });
    expect(await api.history.match(device.table)).toMatchObject({
      finishedAt,
      players: [{ name: "Ari" }, { name: "Bora" }, {}, {}],
    });
  });

  test("a device that was taken over changes neither names nor timers", async () => {
    const { api } = await site.guest();
    const device = companionDevice();
    const narration = (testimony) => ({ timers: { testimony }, countdown: null });
    const takeOver = () => api.companion.takeOver({ id: device.table.id, device: newKey() });
    await api.companion.sync({ ...device.sync(), narration: narration(60) });
    await takeOver();
    const names = ["Ari", "Bora", "Cho", "Dan"];
    await api.companion.sync({ ...device.sync(), names, renamed: [1], narration: narration(15) });
    expect(await takeOver()).toMatchObject({ names: { 1: "Bo" }, narration: narration(60) });
  });

  test("timers that cannot be read do not hold the moves up", async () => {
    const { api } = await site.guest();
    const sent = { ...companionDevice().play(SOLVED_CASE[0]).sync(), narration: { timers: "long" } };
    expect(await api.companion.sync(sent)).toMatchObject({ status: "stored", seq: 1 });
  });

  test("a stranger can neither see, take nor write to a table", async () => {
    const [owner, stranger] = [await site.guest(), await site.guest()];
    const device = companionDevice();
    await owner.api.companion.sync(device.sync());
    const { id } = device.table;
    await expect(stranger.api.companion.look({ id })).rejects.toThrow("noSuchTable");
    await expect(stranger.api.companion.takeOver({ id, key: newKey(), device: newKey() })).rejects.toThrow(
      "noSuchTable",
    );
    const forged = { ...device.play(...SOLVED_CASE).sync(), device: newKey() };
    expect(await stranger.api.companion.sync(forged)).toEqual({ status: "takenOver" });
    expect(await logOf(id)).toEqual([]);
  });

  test("the handover key moves the table to another device, and the first is told", async () => {
    const [owner, friend] = [await site.guest(), await site.guest()];
    const device = companionDevice().play(...SOLVED_CASE);
    const { keys } = await owner.api.companion.sync(device.sync());
    const whole = await friend.api.companion.takeOver({
      id: device.table.id,
      key: keys.handover,
      device: newKey(),
    });
    expect(whole).toMatchObject({ table: device.table, entries: device.moves });
    expect(await owner.api.companion.sync(device.play({ type: "next" }).sync(9))).toEqual({
      status: "takenOver",
    });
  });

  test("in mid-match, what followers and lists get does not depend on the point cards drawn", async () => {
    const seen = [];
    for (const seed of ["1", "2"]) {
      const { api } = await site.guest();
      const device = companionDevice({ seed: seed.repeat(32) }).play(...SOLVED_CASE);
      const { keys } = await api.companion.sync(device.sync());
      const updates = await site.as(null).companion.follow({ key: keys.follow });
      const sent = [
        (await updates.next()).value,
        await api.companion.look(device.table),
        await api.tables.mine(),
      ];
      await updates.return();
      seen.push(JSON.stringify(sent).replaceAll(device.table.id, ""));
    }
    expect(seen[0]).toContain('"pointCardCount":1');
    expect(seen[0]).toBe(seen[1]);
  });

  test("the host link restores one identity, and brings along what this browser did as a guest", async () => {
    const guest = await site.guest();
    const device = companionDevice();
    await guest.api.companion.sync(device.sync());
    const { identities, site: values } = site.services;
    expect(await identities.enterAsHost(newKey(), guest.id)).toBeNull();
    expect(await identities.enterAsHost(values.hostKey, guest.id)).toBe(
      await identities.enterAsHost(values.hostKey, null),
    );
    expect(
      await site.as(await identities.enterAsHost(values.hostKey, (await site.guest()).id)).tables.mine(),
    ).toMatchObject([{ id: device.table.id }]);
    expect((await (await site.guest()).api.site.addresses()).hostKey).toBeNull();
  });
});
