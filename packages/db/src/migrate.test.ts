import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { missingSql, readSchema } from "../scripts/missing-sql";
import { DatabaseThread } from "./embedded/thread";
import { openDatabase, restoreBackup } from "./index";
import { migrate, readMigrations } from "./migrate";
import { scratchLocation } from "./testing/databases";

test("the migrations produce the schema, and a change without one is noticed", async () => {
  const schema = await readSchema();
  expect(await missingSql(schema)).toBeNull();
  expect(await missingSql(`${schema}\nmodel Extra {\n  id Int @id\n}\n`)).toMatch(/CREATE TABLE "Extra"/);
});

test("migrations apply once, all or nothing, and may not be edited afterwards", async () => {
  const { dataDir } = await scratchLocation("embedded");
  const session = await DatabaseThread.open({ folder: join(dataDir, "bare"), create: true, flush: false });
  const first = { name: "1", sql: "CREATE TABLE a (n int); INSERT INTO a VALUES (1)" };
  await migrate(session, [first]);
  await migrate(session, [first]);
  await expect(
    migrate(session, [first, { name: "2", sql: "INSERT INTO a VALUES (2); SELECT nonsense" }]),
  ).rejects.toThrow();
  expect(await session.rows("SELECT n FROM a")).toEqual([{ n: 1 }]);
  await expect(migrate(session, [{ ...first, sql: "SELECT 1" }])).rejects.toThrow(/was edited/);
  await session.close();
});

test("the embedded database is backed up before a migration, and that backup restores into the newer schema", async () => {
  const { dataDir } = await scratchLocation("embedded");
  rmSync(join(dataDir, "database"), { recursive: true });
  const [first, second] = await readMigrations();
  const old = await DatabaseThread.open({ folder: join(dataDir, "database"), create: true, flush: false });
  await migrate(old, [first]);
  await old.script(`INSERT INTO "User" (id) VALUES ('early')`);
  await old.close();
  await (await openDatabase({ dataDir })).close();

  const target = await scratchLocation("embedded");
  await restoreBackup(target, join(dataDir, "backups", `before-${second.name}.nkbackup`));
  const restored = await openDatabase(target);
  expect(await restored.prisma.user.findMany()).toMatchObject([{ id: "early", epoch: 0 }]);
  await restored.close();
});

test("the names in the first release's imports can be linked, and none reaches someone who has not agreed", async () => {
  const { dataDir } = await scratchLocation("embedded");
  const session = await DatabaseThread.open({ folder: join(dataDir, "bare"), create: true, flush: false });
  const migrations = await readMigrations();
  await migrate(session, migrations.slice(0, 3));
  await session.script(`
    INSERT INTO "User" (id) VALUES ('host'), ('friend');
    INSERT INTO "Regular" VALUES ('linked', 'host', 'bo', 'Bo', 'a', 'friend'), ('free', 'host', 'cho', 'Cho', 'b', NULL);
    INSERT INTO "Match" (id, "sourceId", game, way, kind, "ownerId", "finishedAt", "timeZone", night, options, "decidedBy", "stoppedEarly")
      VALUES ('copy', 'original', '', '', 'imported', 'host', now(), '', '2026-01-01', '{}', '', false);
    INSERT INTO "Placing" ("matchId", seat, game, kind, "finishedAt", name, place, score, won, first, facts)
      SELECT 'copy', seat, '', 'imported', now(), name, seat, 0, seat = 1, false, '{}' FROM unnest(ARRAY['Bo', 'CHO', '지영', NULL]) WITH ORDINALITY t (name, seat)`);
  await migrate(session, migrations);
  const seats = await session.rows(
    `SELECT r.name, p."userId", night, chance FROM "Placing" p LEFT JOIN "Regular" r ON r.id = "regularId" ORDER BY seat`,
  );
  expect(seats).toEqual(
    ["Bo (2)", "Cho", "지영", null].map((name) => ({
      name,
      userId: null,
      night: "2026-01-01",
      chance: 0.25,
    })),
  );
  await session.close();
});
