import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Connection } from "./connection";
import { keepListening } from "./listen";
import { migrate, type SqlSession } from "./migrate";
import { locateSchema } from "./postgres-schema";
import { cannotUse } from "./postgres-url";

export function postgresSession(client: pg.ClientBase): SqlSession {
  return {
    script: (sql) => client.query(sql),
    rows: async (sql, parameters) => (await client.query(sql, parameters)).rows,
  };
}

export async function openPostgres(given: string): Promise<Connection> {
  const { schema, url } = await locateSchema(given);
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 5000 });
  // An idle connection that breaks leaves the pool by itself, and the next query opens another.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  try {
    const client = await pool.connect();
    await migrate(postgresSession(client)).finally(() => client.release());
  } catch (error) {
    await pool.end();
    throw cannotUse(url, error);
  }
  const closing = new AbortController();
  return {
    kind: "postgres",
    adapter: new PrismaPg(pool, { schema }),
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
    upkeep: async () => {},
    listen: (channel, listener) => keepListening(url, channel, listener, closing.signal),
    close() {
      closing.abort();
      return pool.end();
    },
  };
}
