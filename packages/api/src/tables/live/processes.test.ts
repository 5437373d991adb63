import { DATABASE_KINDS } from "@nightkeeper/db/testing";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { newKey } from "../../plumbing/secrets";
import { party, testSite } from "../../testing/party";

const KEEP = { type: "discard", cards: [] };

describe.runIf(DATABASE_KINDS.includes("postgres"))("two processes on one PostgreSQL", () => {
  const site = testSite("postgres");
  beforeAll(async () => void (await site.startProcess()));
  const logOf = ({ access }) =>
    site.prisma.move.findMany({ where: { tableId: access.table }, orderBy: { seq: "asc" } });
  const reach = (phones, step) =>
    expect
      .poll(() => phones.map(({ game }) => game?.view.step), { timeout: 30_000 })
      .toEqual(phones.map(() => step));
  const started = async (count, settings = {}) => {
    const table = await party(site, count, { processes: 2, ...settings });
    await table.host.command({ type: "start" });
    await reach(table.phones, "evidence");
    await site.pass(12);
    await reach(table.phones, "draft");
    return table;
  };

  test("moves made at one moment through both all count, and a resend through the other is a repeat", async () => {
    const table = await started(6);
    const sent = table.phones.map(({ game }) => ({ id: newKey(), prompt: game.prompts[0].id }));
    expect(await Promise.all(table.phones.map((phone, seat) => phone.move(KEEP, sent[seat])))).toEqual(
      Array(6).fill(undefined),
    );
    await reach(table.phones, "testimony");
    expect(
      await site.as(table.host.userId, undefined, 1).live.move({ ...table.access, ...sent[0], move: KEEP }),
    ).toBeNull();
    expect(await logOf(table)).toHaveLength(7);
  });

  test("a deadline and a bot's move that both hold fire once", async () => {
    const table = await started(2, { bots: [{ name: "Odile", level: "normal" }] });
    await site.pass(30);
    await reach(table.phones, "testimony");
    expect((await logOf(table)).map(({ prompt }) => prompt).sort()).toEqual([
      "0.1.look",
      "0.clock",
      "1.0",
      "1.1",
      "1.2",
    ]);
  });

  test("a process that missed notifications catches up from the log", async () => {
    const { phones } = await started(4);
    await site.prisma
      .$executeRaw`SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE '%; LISTEN %' AND pid <> pg_backend_pid()`;
    for (const { userId, access, game } of phones)
      await site.as(userId).live.move({ ...access, id: newKey(), prompt: game.prompts[0].id, move: KEEP });
    await reach(phones, "testimony");
  });
});

describe.each(DATABASE_KINDS)("faults on the %s database", (kind) => {
  const site = testSite(kind);
  const started = async (settings) => {
    const table = await party(site, 3, settings);
    await table.start();
    return table;
  };

  test("while nothing can be written, a move is refused and nobody hears of it; afterwards the table goes on by itself", async () => {
    const { host, phones } = await started();
    await site.prisma.$executeRawUnsafe(
      `CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$`,
    );
    await site.prisma.$executeRawUnsafe(
      `CREATE TRIGGER full_disk BEFORE UPDATE ON "GameTable" EXECUTE FUNCTION full_disk()`,
    );
    const heard = phones[1].pushes.length;
    expect(await host.move(KEEP)).toBe("storageDown");
    await site.pass(32);
    expect(phones[1].pushes.slice(heard)).toEqual([{ now: expect.any(Number), stalled: true }]);
    await site.prisma.$executeRawUnsafe("DROP FUNCTION full_disk CASCADE");
    await site.pass(2);
    expect(host.view.step).toBe("testimony");
    expect(phones[1].stalled).toBe(false);
  });

  test("an unreadable table does not affect the others, and its secrets stay out of the log", async () => {
    const [broken, sound] = [await started(), await started()];
    await site.prisma.gameTable.update({
      where: { id: broken.access.table },
      data: { snapshot: { step: "Ari did it" } },
    });
    const logged = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    await site.restart();
    await site.pass(40);
    const lines = logged.mock.calls.map(([line]) => JSON.parse(line));
    logged.mockRestore();
    expect((await sound.host.connect()).view.step).toBe("testimony");
    expect(lines).toContainEqual(expect.objectContaining({ table: broken.access.table }));
    expect(JSON.stringify(lines)).not.toContain("Ari");
    expect(await broken.host.api.tables.mine()).toHaveLength(1);
  });

  test("an idle table leaves memory, and comes back as it was", async () => {
    await site.restart();
    const { host, phones } = await started({ timer: "none" });
    const { game } = host;
    const loaded = await site.services.live.running.get(host.access.table);
    for (const phone of phones) await phone.disconnect();
    await site.pass(65);
    expect(await site.services.live.running.get(host.access.table)).not.toBe(loaded);
    expect((await host.connect()).game).toEqual(game);
  });

  test("a bot moves though its worker is killed, and after a restart with nobody connected", async () => {
    const { host, access } = await started({ timer: "none", bots: [{ name: "Odile", level: "hard" }] });
    const discards = async () => (await host.connect()).view.case.rounds[0].holders[1].discards;
    await site.restart();
    await site.pass(10);
    const moves = await site.prisma.move.findMany({
      where: { tableId: access.table, actor: "1" },
      orderBy: { seq: "asc" },
    });
    expect(moves.map(({ move }) => move.type)).toEqual(["look", "discard"]);
    expect(await discards()).not.toBeNull();

    const { botPool } = site.services;
    const inn = await party(site, 1, {
      module: "bloody-inn/digital",
      options: { ruleSet: "published", length: "long", unlimitedWealth: false, lodgeInRoomOrder: true },
    });
    await inn.start();
    const thought = botPool.think({
      module: "bloody-inn/digital",
      level: "hard",
      seat: 0,
      view: inn.host.view,
      seed: "1".repeat(32),
      budget: { ms: 500 },
    });
    await Promise.all(botPool.pool.threads.map((worker) => worker.terminate()));
    expect(await inn.host.move((await thought).move)).toBeUndefined();
  });
});
