import { spawnSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { keepRollingBackup, openDatabase, restoreBackup } from "../index";
import { scratchLocation } from "../testing/databases";

const HOUR = new Date("2026-03-01T20:00Z");

async function backedUpSite() {
  const { dataDir } = await scratchLocation("embedded");
  const database = await openDatabase({ dataDir });
  await database.prisma.user.create({ data: { id: "ari" } });
  await keepRollingBackup(database, dataDir, HOUR);
  const [{ path }] = await database.prisma.$queryRaw`SELECT pg_relation_filepath('"User"') AS path`;
  await database.close();
  const folder = join(dataDir, "database");
  return { dataDir, folder, usersFile: join(folder, path) };
}

async function usersIn(dataDir) {
  const database = await openDatabase({ dataDir });
  const users = await database.prisma.user.findMany().finally(() => database.close());
  return users.map(({ id }) => id);
}

const backupNamedIn = (line) => line.match(/(\S+) --force --data-dir/)[1];

test("a damaged database is named in one line with its newest backup, which restores it; the folder is never lost", async () => {
  const { dataDir, folder } = await backedUpSite();
  const newest = join(dataDir, "backups", "auto-2026-03-01T20.nkbackup");
  const older = join(dataDir, "backups", "before-2026.nkbackup");
  copyFileSync(newest, older);
  utimesSync(older, 0, 0);
  writeFileSync(join(dataDir, "backups", "cut off.nkbackup"), readFileSync(newest).subarray(0, -20));
  writeFileSync(join(dataDir, "backups", "empty.nkbackup"), "");

  writeFileSync(join(folder, "global", "pg_control"), "");
  const { message } = await openDatabase({ dataDir }).catch((error) => error);
  expect(message).toMatch(/^The database in .* is damaged \(.*pg_control.*\)\. .*restore [^\n]*$/);
  expect(message).toContain(`${newest} --data-dir ${dataDir}`);
  await restoreBackup({ dataDir }, newest);
  expect(await usersIn(dataDir)).toEqual(["ari"]);

  // Without this file, PGlite would make a new database over the old one.
  rmSync(join(folder, "PG_VERSION"));
  await expect(openDatabase({ dataDir })).rejects.toThrow("PG_VERSION is missing");
  await restoreBackup({ dataDir }, newest);
  expect(readFileSync(`${folder}.damaged-1/global/pg_control`, "utf8")).toBe("");
  expect(["PG_VERSION", "base"].map((name) => existsSync(`${folder}.damaged/${name}`))).toEqual([
    false,
    true,
  ]);
});

test("a backup that meets a bad page says what to restore, and keeps the last good backup", async () => {
  const { dataDir, usersFile } = await backedUpSite();
  writeFileSync(usersFile, Buffer.alloc(8192, "damage"));
  const database = await openDatabase({ dataDir });
  const { message } = await keepRollingBackup(database, dataDir, HOUR).catch((error) => error);
  await database.close();
  expect(message).toMatch(/is damaged \(invalid page.*stop Nightkeeper and run/);
  await restoreBackup({ dataDir }, backupNamedIn(message), true);
  expect(await usersIn(dataDir)).toEqual(["ari"]);
});

test("a database that starts afresh names the old one's backup, and its own never replace it", async () => {
  const { dataDir, folder } = await backedUpSite();
  renameSync(folder, `${folder}.old`);
  let advice: string;
  const afresh = await openDatabase({ dataDir }, (given) => {
    advice = given;
  });
  await keepRollingBackup(afresh, dataDir, HOUR);
  await afresh.close();
  await restoreBackup({ dataDir }, backupNamedIn(advice), true);
  expect(await usersIn(dataDir)).toEqual(["ari"]);
});

test("a restore that is cut short between its two renames is finished, and one cut sooner is cleared away", async () => {
  const { dataDir, folder } = await backedUpSite();
  await restoreBackup({ dataDir }, join(dataDir, "backups", "auto-2026-03-01T20.nkbackup"), true, () => {
    throw new Error("killed");
  }).catch(() => {});
  expect(existsSync(folder)).toBe(false);
  expect(await usersIn(dataDir)).toEqual(["ari"]);

  for (const left of ["new", "ready"]) mkdirSync(`${folder}.${left}`);
  expect(await usersIn(dataDir)).toEqual(["ari"]);
  expect(readdirSync(dataDir).sort()).toEqual(["backups", "database", "database.replaced", "lock"]);
});

test.skipIf(process.platform === "win32")("another user's file in the folder is not taken for damage", () => {
  const dataDir = mkdtempSync(join(tmpdir(), "nightkeeper-owner-"));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  mkdirSync(join(dataDir, "database"));
  writeFileSync(join(dataDir, "database", "of root"), "", { mode: 0 });
  writeFileSync(join(dataDir, "lock"), "");
  for (const name of [".", "database", "lock"]) chmodSync(join(dataDir, name), 0o777);
  // Root may write to anything, so it becomes nobody once the lock's addon is loaded.
  const script = `
    const db = await import(${JSON.stringify(new URL("../index.ts", import.meta.url))});
    const location = { dataDir: process.argv[1] };
    await db.checkLocation(location);
    if (process.getuid() === 0) process.setuid(65534);
    await db.openDatabase(location).catch(({ message }) => console.log(message));
    await db.restoreBackup(location, location.dataDir + "/lock").catch(({ message }) => console.log(message));`;
  const args = ["--import", "tsx", "--input-type=module", "--eval", script, dataDir];
  expect(spawnSync(process.execPath, args, { encoding: "utf8" }).stdout).toMatch(
    /^(This user may not write .*of root.*chown -R\.\n){2}$/,
  );
});
