import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Listener } from "./connection";

const RETRY_MS = 500;
/** Every running server shares this lock, which is how a restore can tell that there is one. */
export const RUNNING_LOCK = 72707371;

/** Listens on a connection of its own, and opens another whenever that one breaks. */
export async function keepListening(
  url: string,
  channel: string,
  listener: Listener,
  signal: AbortSignal,
): Promise<void> {
  const connect = async (): Promise<pg.Client> => {
    const client = new pg.Client({
      connectionString: url,
      connectionTimeoutMillis: 5000,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
    });
    client
      .on("error", () => void client.end())
      .on("notification", ({ payload }) => listener.onMessage(payload ?? ""));
    await client.connect();
    await client.query(
      `SELECT pg_advisory_lock_shared(${RUNNING_LOCK}); LISTEN ${client.escapeIdentifier(channel)}`,
    );
    return client;
  };
  const hold = async (first: pg.Client): Promise<void> => {
    for (let client: pg.Client | null = first; ; ) {
      if (client) await once(client, "end", { signal }).catch(() => client?.end());
      if (signal.aborted) return;
      await sleep(RETRY_MS, null, { ref: false });
      client = await connect().catch(() => null);
      if (client) listener.onGap();
    }
  };
  void hold(await connect());
}
