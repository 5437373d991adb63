import { createWriteStream } from "node:fs";
import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { Connection } from "./connection";
import { flushFolder } from "./flush";
import { readMigrations, type SqlSession, tablesMadeBy } from "./migrate";

// A backup is gzipped lines: a JSON header, then `table<TAB>[rows as JSON]`, then `end`.

export const BACKUP_FORMAT = "nightkeeper-backup";
export const BACKUP_VERSION = 1;
export const BACKUP_SUFFIX = ".nkbackup";

export interface BackupHeader {
  format: string;
  version: number;
  createdAt: string;
  /** The schema that the rows fit. A restore builds it, loads them, and then migrates on. */
  migrations: string[];
}

/** Each table after those that it refers to. */
async function parentsFirst(session: SqlSession, names: string[]): Promise<string[]> {
  const links = await session.rows<{ child: string; parent: string }>(
    `SELECT c.relname::text AS child, p.relname::text AS parent
     FROM pg_constraint k JOIN pg_class c ON c.oid = k.conrelid JOIN pg_class p ON p.oid = k.confrelid WHERE k.contype = 'f' AND c.oid <> p.oid AND pg_table_is_visible(c.oid)`,
  );
  const ordered = new Set<string>();
  const add = (table: string): void => {
    for (const { child, parent } of links) if (child === table) add(parent);
    ordered.add(table);
  };
  names.forEach(add);
  return [...ordered];
}

/** How many rows have been written, and how many there are. */
export type BackupProgress = (done: number, total: number) => void;

async function* linesOf(session: SqlSession, onProgress: BackupProgress): AsyncGenerator<string> {
  const applied = await session.rows<{ name: string }>(
    "SELECT migration_name AS name FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1",
  );
  const header: BackupHeader = {
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    createdAt: new Date().toISOString(),
    migrations: applied.map(({ name }) => name),
  };
  yield `${JSON.stringify(header)}\n`;
  const own = tablesMadeBy((await readMigrations()).filter(({ name }) => header.migrations.includes(name)));
  const [{ total } = { total: 0 }] = await session.rows<{ total: number }>(
    `SELECT (${own.map((table) => `(SELECT count(*) FROM "${table}")`).join(" + ")})::float8 AS total`,
  );
  let done = 0;
  for (const table of await parentsFirst(session, own)) {
    await session.script(`DECLARE backup CURSOR FOR SELECT row_to_json(t)::text AS row FROM "${table}" t`);
    for (;;) {
      const rows = await session.rows<{ row: string }>("FETCH 200 FROM backup");
      if (rows.length === 0) break;
      done += rows.length;
      onProgress(done, total);
      yield `${table}\t[${rows.map(({ row }) => row.replace(/[\r\n]/g, " ")).join()}]\n`;
    }
    await session.script("CLOSE backup");
  }
  yield "end\n";
}

/** Needs a session inside a transaction. The file appears whole or not at all. Returns how many rows it holds. */
export async function writeBackup(
  session: SqlSession,
  file: string,
  onProgress?: BackupProgress,
): Promise<number> {
  const draft = `${file}.part`;
  let rows = 0;
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  try {
    const lines = linesOf(session, (done, total) => {
      rows = done;
      onProgress?.(done, total);
    });
    await pipeline(lines, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
    flushFolder(dirname(file));
  } finally {
    await rm(draft, { force: true });
  }
  return rows;
}

const KEPT = { latest: 8, days: 14 };

/** Makes this hour's backup, and thins the older ones out to one a day. */
export async function keepRollingBackup(
  database: Pick<Connection, "snapshot">,
  dataDir: string,
  now = new Date(),
): Promise<void> {
  const folder = join(dataDir, "backups");
  await database.snapshot((session) =>
    writeBackup(session, join(folder, `auto-${now.toISOString().slice(0, 13)}${BACKUP_SUFFIX}`)),
  );
  const own = (await readdir(folder)).filter((name) => name.startsWith("auto-"));
  // What a backup that was cut short left behind.
  for (const name of own) if (name.endsWith(".part")) await rm(join(folder, name));
  const files = own
    .filter((name) => name.endsWith(BACKUP_SUFFIX))
    .sort()
    .reverse();
  const dayOf = (name: string): string => name.slice(0, "auto-2000-01-01".length);
  const daily = files
    .filter((name, index) => dayOf(name) !== dayOf(files[index - 1] ?? ""))
    .slice(0, KEPT.days);
  for (const name of files.slice(KEPT.latest)) if (!daily.includes(name)) await rm(join(folder, name));
}
