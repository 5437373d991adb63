import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../plumbing/limits";
import { newKey } from "../plumbing/secrets";
import { everyRow } from "../testing/belongings";
import { companionDevice } from "../testing/companion-device";
import { failHalfway, historyFile, hostMany } from "../testing/long-history";
import { OPTIONS, party, testSite } from "../testing/party";
import { claim, enter, matchesOf, member, PASSWORD } from "../testing/people";
import { rateMatch } from "./ratings";

describe.each(DATABASE_KINDS)("on the %s database", (kind) => {
  const site = testSite(kind);
  const owned = (ownerId) => site.prisma.match.count({ where: { ownerId } });
  const rowsNaming = async (id) => (await everyRow(site)).filter((row) => row.includes(id));

  /** Holds a pool's stored ratings against one pass over all its matches. */
  async function expectRatingsInOrder(pool) {
    const matches = await site.prisma.match.findMany({
      where: { pool },
      include: { placings: { orderBy: { seat: "asc" } } },
      orderBy: [{ finishedAt: "asc" }, { id: "asc" }],
    });
    const skills = new Map();
    for (const { placings } of matches) {
      const priors = placings.map(({ regularId }) => skills.get(regularId) ?? { mu: 25, sigma: 25 / 3 });
      const rated = rateMatch(
        priors,
        placings.map(({ place }) => place),
      );
      for (const [seat, { regularId, mu }] of placings.entries()) {
        expect(mu).toBeCloseTo(rated[seat].mu, 9);
        skills.set(regularId, rated[seat]);
      }
    }
    return matches.length;
  }

  test("an import that is cut short tells how far it came, is taken out again, and then runs with no doubles", async () => {
    const { id, api } = await site.guest();
    await api.history.import(historyFile(5));
    const mend = await failHalfway(site, "import");
    await expect(api.history.import(historyFile(255))).rejects.toThrow();
    expect([await owned(id), await api.account.progress()]).toEqual([
      105,
      { kind: "import", done: 100, total: 250 },
    ]);
    await mend();
    await site.restart();
    // On PostgreSQL, two sweeps find that its process has fallen silent.
    await site.prisma.process.deleteMany();
    await site.pass(6);
    expect(await matchesOf({ api }, { limit: 200 })).toHaveLength(5);

    const twice = await Promise.all([1, 2].map(() => api.history.import(historyFile(255))));
    expect(twice.map(({ added }) => added).sort()).toEqual([0, 250]);
    const { matches } = await api.history.export();
    expect([matches.length, new Set(matches.map(({ sourceId }) => sourceId)).size]).toEqual([255, 255]);
    expect(matches.map(({ finishedAt }) => finishedAt)).toEqual(
      matches.map(({ finishedAt }) => finishedAt).sort(),
    );
    expect(await api.account.progress()).toBeNull();
  });

  test("a long file with damage near its end leaves nothing", async () => {
    const { id, api } = await site.guest();
    const file = JSON.parse(historyFile(250).contents);
    file.matches[240].players = [];
    const contents = JSON.stringify(file);
    expect(await api.history.import({ contents })).toEqual({
      refused: "fileDamaged",
      figures: { match: 241 },
    });
    expect([await owned(id), await api.account.progress()]).toEqual([0, null]);
  });

  test("ratings worked out in batches are those of one pass, through a failure and changes on both sides of it", async () => {
    const host = await site.guest();
    await hostMany(site, host, 350);
    const mend = await failHalfway(site, "ratings");
    const first = await enter(host, { Ari: 1, Bo: 2 }, 1000);
    await mend();
    await site.restart();
    const board = (await host.api.history.leaderboards({ game: "bloody-inn" }))[0];
    expect([await expectRatingsInOrder(host.id), board.rows.length]).toEqual([351, 5]);

    await Promise.all([
      host.api.history.remove({ id: first }),
      enter(host, { Dan: 5, Eun: 2 }, Date.UTC(2020) + 40 * 3_600_000),
      enter(host, { Dan: 1, Ari: 2 }),
      enter(host, { Bo: 5, Eun: 2 }, 2000),
    ]);
    expect([await expectRatingsInOrder(host.id), await site.prisma.task.count()]).toEqual([353, 0]);
  });

  test("deleting an account that is cut short lets nobody sign in, and ends by itself with a friend's matches whole", async () => {
    const [host, friend] = [await member(site), await member(site)];
    await hostMany(site, host, 250);
    await claim(host, "Bo", friend);
    await (await party(site, 3, { users: [host.id] })).start();
    const theirs = (await matchesOf(friend, { limit: 200 })).map(({ id, players }) => [id, players.length]);
    const mend = await failHalfway(site, "erase");
    await expect(host.api.account.delete({ password: PASSWORD })).rejects.toThrow();
    expect(await site.services.accounts.verify(host.name, PASSWORD, "")).toEqual({
      refused: "wrongPassword",
    });
    await mend();
    await site.restart();
    await site.pass(2);
    // The id stays as the name of the pool that the friend's matches were rated in.
    expect((await rowsNaming(host.id)).filter((row) => !row.includes(`"pool":"${host.id}"`))).toEqual([]);
    expect(await site.prisma.match.count({ where: { pool: host.id } })).toBe(theirs.length);
    expect((await matchesOf(friend, { limit: 200 })).map(({ id, players }) => [id, players.length])).toEqual(
      theirs,
    );
    expect(theirs.length).toBeGreaterThan(50);
  });

  test("a guest who signs in while importing, and is cut short, ends with each match once and one set of ratings", async () => {
    const [guest, account] = [await site.guest(), await member(site)];
    await hostMany(site, guest, 150);
    await enter(account, { Ari: 1, Bo: 2 }, 1000);
    await account.api.history.import(historyFile(50, 1000));
    const importing = guest.api.history.import(historyFile(250, 1000));
    await expect.poll(async () => (await owned(guest.id)) > 150, { interval: 1, timeout: 60_000 }).toBe(true);
    const mend = await failHalfway(site, "merge");
    await expect(site.services.identities.enterAs(account.id, guest.id)).rejects.toThrow();
    expect(await importing).toEqual({ added: 250, known: 0 });
    await mend();
    await site.services.identities.enterAs(account.id, guest.id);
    expect([await owned(account.id), await expectRatingsInOrder(account.id)]).toEqual([401, 151]);
    expect([(await account.api.regulars.list()).hosted.length, await rowsNaming(guest.id)]).toEqual([5, []]);
  });
});

describe("past a limit", () => {
  const site = testSite(DATABASE_KINDS.at(-1));
  const next = { type: "namePolice", seat: 0 };

  test("a companion's table takes no more moves, and keeps those that fit", async () => {
    const { api } = await site.guest();
    const device = companionDevice().play(next, { type: "undo" });
    await api.companion.sync({ ...device.sync(), moves: [] });
    const after = LIMITS.movesATable - 1;
    await site.prisma.gameTable.update({ where: { id: device.table.id }, data: { seq: after } });
    expect(await api.companion.sync({ ...device.sync(), after })).toEqual({
      status: "refused",
      seq: LIMITS.movesATable,
      refusal: { refused: "tableTooLong", figures: { max: LIMITS.movesATable } },
    });
  });

  test("a person opens no more tables, and a device's entries arrive once there is room", async () => {
    const { api } = await site.guest();
    const [old, device] = [companionDevice(), companionDevice().play(next)];
    await api.companion.sync(old.sync());
    const store = (seq) => site.prisma.gameTable.update({ where: { id: old.table.id }, data: { seq } });
    await store(LIMITS.movesAPerson);
    const module = "bloody-inn/digital";
    const lobby = {
      id: newKey(),
      module,
      options: OPTIONS[module],
      way: "online",
      timer: "none",
      timeZone: "UTC",
    };
    expect(await api.live.open({ ...lobby, name: "X" })).toMatchObject({ refused: "storageFull" });
    await expect(api.companion.sync(device.sync())).rejects.toThrow("storageFull");
    await store(0);
    expect(await api.companion.sync(device.sync())).toMatchObject({ status: "stored", seq: 1 });
  });

  test("a history takes no more matches and no more names, and what it has is still known", async () => {
    const host = await site.guest();
    await host.api.history.import(historyFile(1));
    await site.prisma.$executeRaw`
      INSERT INTO "Match" (id, "sourceId", game, way, kind, "ownerId", "finishedAt", "timeZone", night, options, "decidedBy", "stoppedEarly")
      SELECT n, n, '', '', '', ${host.id}, now(), '', '', '{}', '', false FROM generate_series(2, ${LIMITS.matchesAPerson}::int) n`;
    await site.prisma.$executeRaw`
      INSERT INTO "Regular" SELECT n, ${host.id}, n, n, n FROM generate_series(1, ${LIMITS.namesAPerson}::int) n`;
    const full = { refused: "historyFull", figures: { max: LIMITS.matchesAPerson } };
    const result = { game: "bloody-inn", timeZone: "UTC", finishedAt: 1, players: [{ name: "A", score: 1 }] };
    expect(await host.api.history.enter({ id: newKey(), ...result })).toEqual(full);
    expect(await host.api.history.import(historyFile(2))).toEqual(full);
    expect(await host.api.history.import(historyFile(1))).toEqual({ added: 0, known: 1 });
    expect(await host.api.regulars.invite({ name: "New" })).toMatchObject({ refused: "tooManyNames" });
    expect(await host.api.regulars.invite({ name: "17" })).toEqual({ key: "17" });
  });
});
