import { mkdirSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { openDatabase } from ".";
import { DATABASE_KINDS, scratchLocation } from "./testing/databases";

describe.each(DATABASE_KINDS)("the %s database", (kind) => {
  test("keeps rows, and instants, through a restart", async () => {
    const location = await scratchLocation(kind);
    const createdAt = new Date("2026-03-01T15:30:00.123Z");
    const first = await openDatabase(location);
    await first.prisma.user.create({ data: { id: "ari", createdAt } });
    await first.close();

    const second = await openDatabase(location);
    const [{ ms }] = await second.prisma
      .$queryRaw`SELECT (extract(epoch FROM "createdAt") * 1000)::float8 AS ms FROM "User"`;
    expect([second.kind, ms]).toEqual([kind, createdAt.getTime()]);
    await second.close();
  });

  test("from a newer version is refused", async () => {
    const location = await scratchLocation(kind);
    const database = await openDatabase(location);
    await database.prisma.$executeRaw`
      INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('x', 'x', '9999_future', now())`;
    await database.close();
    await expect(openDatabase(location)).rejects.toThrow(/from a newer Nightkeeper/);
  });
});

test("a data folder is open to one server at a time", async () => {
  const location = await scratchLocation("embedded");
  const first = await openDatabase(location);
  await expect(openDatabase(location)).rejects.toThrow(/is in use by another Nightkeeper/);
  await first.close();
});

test.each([
  ["a statement", (prisma) => prisma.user.create({ data: { id: "bo" } })],
  ["a transaction", (prisma) => prisma.$transaction((db) => db.user.create({ data: { id: "bo" } }))],
])(
  "when its log cannot grow, the embedded database fails %s, and then recovers by itself",
  async (_, write) => {
    const location = await scratchLocation("embedded");
    const database = await openDatabase(location);
    const { prisma } = database;
    const listener = { onMessage: vi.fn(), onGap: vi.fn() };
    await database.listen("news", listener);
    await prisma.user.create({ data: { id: "ari" } });

    // A checkpoint may have made the log's next file already.
    const hasSpareFile = async () =>
      (
        await prisma.$queryRaw`SELECT 1 FROM pg_ls_waldir() WHERE name > pg_walfile_name(pg_current_wal_lsn())`
      ).length > 0;
    while (await hasSpareFile()) {
      await prisma.$queryRaw`SELECT pg_switch_wal()::text`;
      await prisma.user.update({ where: { id: "ari" }, data: { epoch: { increment: 1 } } });
    }

    // A folder in the way of the log's next file fails as a full disk does.
    const obstacle = join(location.dataDir, "database", "pg_wal", "xlogtemp.42");
    mkdirSync(obstacle);
    await prisma.$queryRaw`SELECT pg_switch_wal()::text`;
    await expect(write(prisma)).rejects.toThrow(/xlogtemp/);
    rmdirSync(obstacle);

    await prisma.user.create({ data: { id: "cho" } });
    await prisma.$executeRaw`NOTIFY news, 'back'`;
    expect(await prisma.user.findMany({ select: { id: true }, orderBy: { id: "asc" } })).toEqual([
      { id: "ari" },
      { id: "cho" },
    ]);
    expect([listener.onGap.mock.calls, listener.onMessage.mock.calls]).toEqual([[[]], [["back"]]]);
    await database.close();
  },
);
