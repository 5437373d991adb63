import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openDatabase } from "../index";
import { scratchLocation } from "../testing/databases";

const megabytesIn = (folder) =>
  readdirSync(folder, { recursive: true }).reduce(
    (total, name) => total + statSync(join(folder, name)).size,
    0,
  ) /
  2 ** 20;

describe("while it serves", () => {
  let location: Awaited<ReturnType<typeof scratchLocation>>;
  let database: Awaited<ReturnType<typeof openDatabase>>;
  beforeAll(async () => {
    location = await scratchLocation("embedded");
    database = await openDatabase(location);
    await database.listen("news", { onMessage() {}, onGap() {} });
    await database.prisma.siteValue.createMany({ data: ["a", "b"].map((key) => ({ key, value: "0" })) });
  });
  afterAll(() => database.close());

  test("a query leaves the server's own thread free", async () => {
    let turns = 0;
    const counting = setInterval(() => turns++, 1);
    await database.prisma.$queryRaw`SELECT count(*) FROM generate_series(1, 500000)`;
    clearInterval(counting);
    expect(turns).toBeGreaterThan(3);
  });

  test("a statement from outside waits for a transaction, and is not undone with it", async () => {
    const { prisma } = database;
    let outside: Promise<unknown>;
    const failing = prisma.$transaction(async (db) => {
      await db.user.create({ data: { id: "inside" } });
      outside = prisma.user.create({ data: { id: "outside" } }).then();
      await db.user.create({ data: { id: "inside" } });
    });
    await expect(failing).rejects.toMatchObject({ code: "P2002" });
    await outside;
    expect(await prisma.user.findMany()).toMatchObject([{ id: "outside" }]);
  });

  test("a snapshot is of one moment, and writes go on all through it", async () => {
    let [written, reading] = [0, true];
    const write = () =>
      database.prisma.$transaction(async (db) => {
        const data = { value: String(++written) };
        for (const key of ["a", "b"]) await db.siteValue.update({ where: { key }, data });
      });
    await write();
    const writing = (async () => {
      while (reading) await write();
    })();
    const [a, b] = await database.snapshot(async (session) => {
      const read = async (key) =>
        (await session.rows(`SELECT value FROM "SiteValue" WHERE key = $1`, [key]))[0].value;
      const first = await read("a");
      await write();
      return [first, await read("b")];
    });
    reading = false;
    await writing;
    expect(a).toBe(b);
    expect(Number(a)).toBeGreaterThan(0);
    expect(readdirSync(location.dataDir).sort()).toEqual(["database", "lock"]);
  });

  test("its folder returns to the size of its data, but is written out again only when nobody plays", async () => {
    const { prisma } = database;
    const size = () => megabytesIn(location.dataDir);
    await database.upkeep(() => true);
    const atFirst = size();
    await prisma.$executeRaw`INSERT INTO "User" (id, name) SELECT n, repeat(md5(n::text), 30) FROM generate_series(1, 14000) n`;
    await prisma.$executeRaw`DELETE FROM "User" WHERE id NOT LIKE '%000'`;
    await prisma.$queryRaw`SELECT pg_stat_force_next_flush()::text`;
    const bloated = size();
    await database.upkeep(() => false);
    const playing = size();
    await database.upkeep(() => true);
    await database.upkeep(() => true);
    expect(bloated - atFirst).toBeGreaterThan(24);
    // The log has gone, and the table has not.
    expect(playing - atFirst).toBeGreaterThan(10);
    expect(playing).toBeLessThan(bloated - 12);
    expect(size() - atFirst).toBeLessThan(2);
    expect(await prisma.user.count()).toBe(14);
  });

  test("a row that is rewritten at every move reuses its room while people play", async () => {
    const { prisma } = database;
    const size = async () =>
      (await prisma.$queryRaw`SELECT pg_total_relation_size('"SiteValue"')::int AS n`)[0].n;
    const sizes = [];
    for (const _ of [1, 2, 3, 4]) {
      for (let move = 0; move < 60; move++)
        await prisma.siteValue.update({
          where: { key: "a" },
          data: { value: crypto.getRandomValues(Buffer.alloc(9000)).toString("base64") },
        });
      await prisma.$queryRaw`SELECT pg_stat_force_next_flush()::text`;
      await database.upkeep(() => false);
      sizes.push(await size());
    }
    expect(sizes[3]).toBeLessThan(sizes[0] * 2.2);
  });
});
