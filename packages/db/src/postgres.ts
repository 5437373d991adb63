import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Connection } from "./connection";
import { reasonOf, StartupError } from "./errors";
import { keepListening } from "./listen";
import { migrate, type SqlSession } from "./migrate";

export function postgresSession(client: pg.ClientBase): SqlSession {
  return {
    script: (sql) => client.query(sql),
    rows: async (sql, parameters) => (await client.query(sql, parameters)).rows,
  };
}

/** Where a database is, without its password. */
export function describeDatabaseUrl(url: string): string {
  const { host, pathname } = new URL(url);
  return `${host}${pathname}`;
}

export async function openPostgres(url: string): Promise<Connection> {
  // The adapter sends instants without an offset, so the session must read them as UTC.
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    options: "-c TimeZone=UTC",
  });
  // An idle connection that breaks leaves the pool by itself, and the next query opens another.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  try {
    const client = await pool.connect();
    await migrate(postgresSession(client)).finally(() => client.release());
  } catch (error) {
    await pool.end();
    if (error instanceof StartupError) throw error;
    throw new StartupError(
      `Cannot use the database at ${describeDatabaseUrl(url)} (${reasonOf(error)}). Check DATABASE_URL.`,
    );
  }
  const closing = new AbortController();
  return {
    kind: "postgres",
    adapter: new PrismaPg(pool),
    prepared: async (statement, values) => (await pool.query({ ...statement, values })).rows,
    async snapshot(work) {
      const client = await pool.connect();
      try {
        await client.query("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY");
        return await work(postgresSession(client));
      } finally {
        // Closing the connection ends the transaction, whatever became of it.
        client.release(true);
      }
    },
    listen: (channel, listener) => keepListening(url, channel, listener, closing.signal),
    close() {
      closing.abort();
      return pool.end();
    },
  };
}
