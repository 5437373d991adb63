import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { STANDARD_MATCH } from "@nightkeeper/engine/last-night";
import { afterEach, describe, expect, test } from "vitest";
import { expire } from "../../expiry";
import { newKey } from "../../plumbing/secrets";
import { playedOut } from "../../testing/belongings";
import { companionDevice, SOLVED_CASE } from "../../testing/companion-device";
import { testSite } from "../../testing/site";

const QUIET = { caption: null, eyesClosed: false, paused: false, countdown: null, sounds: null };

describe.each(DATABASE_KINDS)("joining a companion's table, on %s", (kind) => {
  const site = testSite(kind);
  const subscriptions: AbortController[] = [];
  afterEach(() => {
    for (const subscription of subscriptions.splice(0)) subscription.abort();
  });

  async function table(header = {}, host?) {
    const owner = host ?? (await site.guest());
    const device = companionDevice(header);
    const access = { id: device.table.id, device: device.key };
    const play = (...moves) => owner.api.companion.sync(device.play(...moves).sync());
    await play();
    return {
      owner,
      device,
      access,
      play,
      share: (more = {}) => owner.api.companion.share({ ...access, ...more }),
    };
  }
  async function player(code, seat) {
    const guest = await site.guest();
    expect(await guest.api.companion.takeName({ code, seat })).toBeNull();
    return guest;
  }
  /** A phone's request, which the table's device takes and enters. */
  async function enter({ owner, device, access }, phone, code, move) {
    const id = newKey();
    const outcome = phone.api.companion.request({ code, id, move, again: false });
    await expect.poll(() => owner.api.companion.takeRequests(access)).toHaveLength(1);
    const input = device.play(move).sync();
    input.moves.at(-1).id = id;
    await owner.api.companion.sync(input);
    await owner.api.companion.answerRequest({ ...access, request: id, refusal: null });
    expect(await outcome).toBe("entered");
  }
  /** Gives a way to wait for the next push. */
  async function watch({ id }, code, screen = false, process = 0) {
    subscriptions.push(new AbortController());
    const pushes = await site.as(id, subscriptions.at(-1).signal, process).companion.watch({ code, screen });
    return async () => (await pushes.next()).value;
  }

  test("a code is made once, is read as people type it, and is no live table's", async () => {
    const { owner, share } = await table();
    const [{ code }, again] = await Promise.all([share(), share()]);
    expect(again.code).toBe(code);
    expect(await owner.api.companion.find({ code: ` ${code.toLowerCase()} ` })).toEqual({
      module: "last-night/companion",
      code,
    });
    expect(await owner.api.live.find({ code })).toEqual({ refused: "noSuchCode" });
  });

  test("a name is one person's, a person has one name, and only they and the host can free it", async () => {
    const { owner, share } = await table();
    const { code } = await share();
    const [bo, cho] = [await player(code, 1), await player(code, 2)];
    const name = { code, seat: 1 };
    expect(await bo.api.companion.takeName(name)).toBeNull();
    expect(await cho.api.companion.takeName(name)).toEqual({ refused: "nameLinked" });
    expect(await bo.api.companion.takeName({ code, seat: 3 })).toEqual({ refused: "oneNameEach" });
    expect(await cho.api.companion.freeName(name)).toEqual({ refused: "ownerOnly" });
    await owner.api.companion.freeName(name);
    await cho.api.companion.freeName({ code, seat: 2 });
    const outcomes = await Promise.all([bo, cho].map(({ api }) => api.companion.takeName(name)));
    expect(outcomes.filter((outcome) => outcome === null)).toHaveLength(1);
    expect((await share()).holders).toEqual([null, "someone", null, null]);
  });

  test("a name brings its match into the history, and is still theirs at the host's next table", async () => {
    const { owner, device, share } = await table();
    const bo = await player((await share()).code, 1);
    await owner.api.companion.sync(playedOut(device).sync());
    await site.pass(2);
    expect((await bo.api.history.list({})).matches).toHaveLength(1);
    const next = await watch(bo, (await (await table({}, owner)).share()).code);
    expect((await next()).table).toMatchObject({ seat: 1, taken: [false, true, false, false] });
  });

  test("whoever borrows a table reaches none of its owner's past matches through its names", async () => {
    const first = await table();
    await first.owner.api.companion.sync(playedOut(first.device).sync());
    await site.services.filing.catchUp();
    const { device, play, access } = await table({}, first.owner);
    const borrower = await site.guest();
    await borrower.api.companion.takeOver({
      id: access.id,
      key: (await play()).keys.handover,
      device: device.key,
    });
    const { code } = await borrower.api.companion.share(access);
    expect(await borrower.api.companion.takeName({ code, seat: 1 })).toEqual({ refused: "nameHasPast" });
  });

  test.each([
    ["the app drew", "app", () => ({ type: "peek", seat: 1 })],
    ["were entered", "real", (value) => ({ type: "notePoint", seat: 1, card: 0, value })],
  ])(
    "two tables that differ only in cards that %s look the same to all but their holder",
    async (_, pointCards, move) => {
      const options = { ...STANDARD_MATCH, culpritSignals: false, pointCards };
      const seen = [];
      for (const value of [1, 2]) {
        const made = await table({ options, seed: String(value).repeat(32) });
        const { play, share } = made;
        const { code } = await share();
        const [ari, bo] = [await player(code, 0), await player(code, 1)];
        await play(...SOLVED_CASE);
        await enter(made, bo, code, move(value));
        const viewers = [
          [bo, false],
          [bo, true],
          [ari, false],
          [await site.guest(), false],
        ];
        const pushes = await Promise.all(
          viewers.map(async ([who, screen]) => (await watch(who, code, screen))()),
        );
        seen.push(
          pushes.map(({ table: { id: _id, followKey: _key, ...table }, heard }) => ({ table, heard })),
        );
      }
      expect(seen[0][0]).not.toEqual(seen[1][0]);
      expect(seen[0].slice(1)).toEqual(seen[1].slice(1));
    },
  );

  test("a free name's cards show only after a public peek, and whoever has seen them cannot move on", async () => {
    const made = await table({ options: { ...STANDARD_MATCH, culpritSignals: false, pointCards: "app" } });
    const { code } = await made.share();
    await made.play(...SOLVED_CASE, { type: "peek", seat: 1 });
    const cho = await player(code, 1);
    const cards = async () => (await (await watch(cho, code))()).table.view.players[1].pointCards;
    expect(await cards()).toEqual([]);
    await enter(made, cho, code, { type: "peek", seat: 1 });
    expect(await cards()).toHaveLength(1);

    const bound = { refused: "secretsSeen" };
    expect(await cho.api.companion.freeName({ code, seat: 1 })).toEqual(bound);
    await site.services.regulars.free(made.owner.id, made.device.sync().names[1]);
    expect(await cho.api.companion.takeName({ code, seat: 2 })).toEqual(bound);
    expect(await cho.api.companion.takeName({ code, seat: 1 })).toBeNull();
    await made.owner.api.companion.freeName({ code, seat: 1 });
    expect(await cho.api.companion.takeName({ code, seat: 2 })).toBeNull();
  });

  test("a mended spelling stays with its phone, and swapped names stay with theirs", async () => {
    const { owner, device, share } = await table();
    const { code } = await share();
    const [ari, bo] = [await player(code, 0), await player(code, 1)];
    const seats = () =>
      Promise.all([ari, bo].map(async (one) => (await (await watch(one, code))()).table.seat));
    const rename = (...two) =>
      owner.api.companion.sync({ ...device.sync(), names: [...two, "Cho", "Dan"], renamed: [0, 1] });
    await rename("Arie", "Bo");
    expect(await seats()).toEqual([0, 1]);
    await rename("Bo", "Arie");
    expect(await seats()).toEqual([1, 0]);
  });

  test("a screen hears the narration from another process, and follows the code to a rematch", async () => {
    const { owner, access, share } = await table();
    const { code } = await share();
    const next = await watch(await site.guest(), code, true, await site.startProcess());
    await next();
    const broadcast = { ...QUIET, caption: { id: "closeEyes" }, eyesClosed: true };
    await owner.api.companion.broadcast({ ...access, broadcast });
    expect(await next()).toEqual({ heard: { broadcast, ageMs: 0 } });

    const rematch = await table({}, owner);
    expect((await rematch.share({ after: { ...access, device: newKey() } })).code).not.toBe(code);
    const third = await table({}, owner);
    expect((await third.share({ after: access })).code).toBe(code);
    expect((await next()).table.id).toBe(third.access.id);
  });

  test("of two screens that offer to speak, the first does until it falls silent", async () => {
    const { owner, access, share } = await table();
    const { code } = await share();
    await owner.api.companion.broadcast({ ...access, broadcast: QUIET });
    const [first, second] = [newKey(), newKey()].map(
      (tab) => () => owner.api.companion.offerToSpeak({ code, tab }),
    );
    expect([await first(), await second(), await first()]).toEqual([true, false, true]);
    await site.pass(5);
    expect([await second(), await first()]).toEqual([true, false]);
  });

  test("requests and narration, which hold names and card values, are cleared away after a day", async () => {
    const { owner, access, share } = await table();
    const { code } = await share();
    const bo = await player(code, 1);
    await owner.api.companion.broadcast({ ...access, broadcast: QUIET });
    await bo.api.companion.request({ code, id: newKey(), move: { type: "peek", seat: 1 }, again: true });
    const where = { tableId: access.id };
    const kept = async (hours) => {
      await expire(site.prisma, site.clock.now() + hours * 3_600_000);
      return [await site.prisma.mirror.count({ where }), await site.prisma.phoneRequest.count({ where })];
    };
    expect([await kept(23), await kept(25)]).toEqual([
      [1, 1],
      [0, 0],
    ]);
  });
});
