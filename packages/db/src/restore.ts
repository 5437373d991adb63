import { createReadStream, existsSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import pg from "pg";
import { BACKUP_FORMAT, BACKUP_VERSION, type BackupHeader } from "./backup";
import type { DatabaseLocation } from "./connection";
import { keepLastBackup } from "./embedded/backups";
import { openExisting } from "./embedded/damage";
import { createDatabase, setAside, tidyBeside } from "./embedded/folder";
import { lockFolder } from "./embedded/folder-lock";
import { FolderInUse, reasonOf, StartupError } from "./errors";
import { RUNNING_LOCK } from "./listen";
import { allOrNothing, applyMigrations, readMigrations, type SqlSession, tablesMadeBy } from "./migrate";
import { postgresSession } from "./postgres";
import { locateSchema } from "./postgres-schema";
import { cannotUse } from "./postgres-url";

const STILL_RUNNING = "Nightkeeper is running on this database. Stop it, and then restore.";
const HOLDS_DATA = "The database already holds data. Add --force to replace it with the backup.";

async function* linesIn(file: string): AsyncGenerator<string> {
  let rest = "";
  try {
    for await (const text of pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding("utf8")) {
      const lines = (rest + text).split("\n");
      rest = lines.pop() ?? "";
      yield* lines;
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (message.includes("header check")) throw new StartupError(`${file} is not a Nightkeeper backup.`);
    throw new StartupError(
      code?.startsWith("Z_") ? `${file} is cut off or damaged.` : `Cannot read ${file} (${reasonOf(error)}).`,
    );
  }
}

function headerOf(line: string | undefined): Partial<BackupHeader> {
  try {
    return JSON.parse(line ?? "") ?? {};
  } catch {
    return {};
  }
}

/** Fills an empty schema, inside the caller's transaction. Returns how many rows went in. */
async function load(session: SqlSession, file: string): Promise<number> {
  const lines = linesIn(file);
  const { format, version = 0, migrations = [] } = headerOf((await lines.next()).value);
  if (format !== BACKUP_FORMAT) throw new StartupError(`${file} is not a Nightkeeper backup.`);
  const known = await readMigrations();
  const itsOwn = known.filter(({ name }) => migrations.includes(name));
  if (version > BACKUP_VERSION || itsOwn.length < migrations.length)
    throw new StartupError(`${file} is from a newer Nightkeeper. Update this one.`);

  await applyMigrations(session, itsOwn);
  const tables = tablesMadeBy(itsOwn);
  let [rows, ended] = [0, false];
  for await (const line of lines) {
    ended = line === "end";
    if (ended) continue;
    const table = tables.find((name) => line.startsWith(`${name}\t`));
    if (!table) throw new StartupError(`${file} is cut off or damaged.`);
    const insert = `INSERT INTO "${table}" SELECT * FROM json_populate_recordset(NULL::"${table}", $1::text::json) RETURNING 1`;
    rows += (await session.rows(insert, [line.slice(table.length + 1)])).length;
  }
  if (!ended) throw new StartupError(`${file} is cut off or damaged.`);
  await applyMigrations(session, known);
  return rows;
}

async function holdsData(session: SqlSession): Promise<boolean> {
  const [schema] = await session.rows<{ present: boolean }>(
    `SELECT to_regclass('"User"') IS NOT NULL AS present`,
  );
  return (
    schema?.present === true &&
    (await session.rows(`SELECT FROM "User" UNION ALL SELECT FROM "GameTable" LIMIT 1`)).length > 0
  );
}

async function restoreToPostgres(given: string, file: string, force: boolean): Promise<number> {
  const { url } = await locateSchema(given);
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 5000 });
  await client.connect().catch((error) => Promise.reject(cannotUse(url, error)));
  const session = postgresSession(client);
  const replace = async (): Promise<number> => {
    const [lock] = await session.rows<{ free: boolean }>(
      `SELECT pg_try_advisory_xact_lock(${RUNNING_LOCK}) AS free`,
    );
    if (!lock?.free) throw new StartupError(STILL_RUNNING);
    if (!force && (await holdsData(session))) throw new StartupError(HOLDS_DATA);
    const known = await readMigrations();
    // This refuses a newer schema, whose other tables would be left behind.
    await applyMigrations(session, known);
    await session.script(
      `DROP TABLE ${[...tablesMadeBy(known), "_prisma_migrations"].map((name) => `"${name}"`).join()} CASCADE`,
    );
    return load(session, file);
  };
  return allOrNothing(session, replace).finally(() => client.end());
}

async function conditionOf(folder: string): Promise<"absent" | "damaged" | "empty" | "used"> {
  if (!existsSync(folder)) return "absent";
  try {
    const thread = await openExisting(folder);
    return (await holdsData(thread).finally(() => thread.close())) ? "used" : "empty";
  } catch (error) {
    if (error instanceof StartupError) throw error;
    return "damaged";
  }
}

/** The new database is built aside, so the old one need not even open. */
async function restoreToEmbedded(
  dataDir: string,
  file: string,
  force: boolean,
  onSetAside: (folder: string) => void,
): Promise<number> {
  let unlock: () => void;
  try {
    unlock = lockFolder(dataDir);
  } catch (error) {
    throw error instanceof FolderInUse ? new StartupError(STILL_RUNNING) : error;
  }
  const folder = join(dataDir, "database");
  try {
    await tidyBeside(folder);
    const condition = await conditionOf(folder);
    if (condition === "used" && !force) throw new StartupError(HOLDS_DATA);
    return await createDatabase(
      folder,
      (session) => allOrNothing(session, () => load(session, file)),
      async () => {
        await keepLastBackup(dataDir);
        if (condition !== "absent")
          onSetAside(await setAside(folder, condition === "damaged" ? condition : "replaced"));
      },
    );
  } finally {
    unlock();
  }
}

/** All or nothing. Returns how many rows were restored. `onSetAside` is told where the database before it now is. */
export async function restoreBackup(
  { databaseUrl, dataDir }: DatabaseLocation,
  file: string,
  force = false,
  onSetAside: (folder: string) => void = () => {},
): Promise<number> {
  if (!existsSync(file)) throw new StartupError(`There is no file ${file}.`);
  return databaseUrl
    ? restoreToPostgres(databaseUrl, file, force)
    : restoreToEmbedded(dataDir, file, force, onSetAside);
}
