import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { StartupError } from "./errors";

export const PRISMA_DIR = fileURLToPath(new URL("../../../prisma", import.meta.url));

/** The lock that Prisma's own tools take, so that they and this runner never overlap. */
const MIGRATION_LOCK = 72707369;

/** One connection, since the lock and each transaction belong to it. */
export interface SqlSession {
  /** Runs any number of statements, without parameters. */
  script(sql: string): Promise<unknown>;
  rows<Row>(sql: string, parameters?: unknown[]): Promise<Row[]>;
}

export interface Migration {
  name: string;
  sql: string;
}

export async function readMigrations(): Promise<Migration[]> {
  const root = join(PRISMA_DIR, "migrations");
  const folders = (await readdir(root, { withFileTypes: true })).filter((entry) => entry.isDirectory());
  const names = folders.map(({ name }) => name).sort();
  return Promise.all(
    names.map(async (name) => ({ name, sql: await readFile(join(root, name, "migration.sql"), "utf8") })),
  );
}

/** Nightkeeper's own tables, in a database that may hold others. */
export function tablesMadeBy(migrations: Migration[]): string[] {
  const tables = new Set<string>();
  for (const [, verb, name = ""] of migrations
    .map(({ sql }) => sql)
    .join("\n")
    .matchAll(/^(CREATE|DROP) TABLE "(\w+)"/gm)) {
    if (verb === "CREATE") tables.add(name);
    else tables.delete(name);
  }
  return [...tables];
}

const checksumOf = ({ sql }: Migration): string => createHash("sha256").update(sql).digest("hex");

const HISTORY_TABLE = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`;

async function pendingMigrations(session: SqlSession, migrations: Migration[]): Promise<Migration[]> {
  const applied = await session.rows<{ name: string; checksum: string }>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL",
  );
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new StartupError(
        `The database is from a newer Nightkeeper (it has migration ${name}). Update this one.`,
      );
    }
    if (checksumOf(known) !== checksum) {
      throw new StartupError(`Migration ${name} was edited after it was applied. Restore the original file.`);
    }
  }
  return migrations.filter(({ name }) => !applied.some((row) => row.name === name));
}

/** Applies what is pending, inside the caller's transaction, and records it as Prisma Migrate would. */
export async function applyMigrations(
  session: SqlSession,
  known: Migration[],
  beforeUpgrade?: (next: string) => Promise<unknown>,
): Promise<void> {
  await session.script(`SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${HISTORY_TABLE}`);
  const pending = await pendingMigrations(session, known);
  if (pending[0] && pending.length < known.length) await beforeUpgrade?.(pending[0].name);
  for (const migration of pending) {
    await session.script(migration.sql);
    await session.rows(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksumOf(migration), migration.name],
    );
  }
}

export async function allOrNothing<Outcome>(
  session: SqlSession,
  work: () => Promise<Outcome>,
): Promise<Outcome> {
  await session.script("BEGIN");
  try {
    const outcome = await work();
    await session.script("COMMIT");
    return outcome;
  } catch (error) {
    await session.script("ROLLBACK");
    throw error;
  }
}

/** `beforeUpgrade` runs when a database that holds an earlier schema is about to change. */
export async function migrate(
  session: SqlSession,
  migrations?: Migration[],
  beforeUpgrade?: (next: string) => Promise<unknown>,
): Promise<void> {
  const known = migrations ?? (await readMigrations());
  await allOrNothing(session, () => applyMigrations(session, known, beforeUpgrade));
}
