import { statfs } from "node:fs/promises";
import { PGlite, type Transaction } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import type { Connection, Listener } from "./connection";
import { StartupError } from "./errors";

/** Starting may need a new 16 MB file for the write-ahead log. */
const ROOM_TO_START = 20 * 2 ** 20;
/** An attempt to start holds the whole server up for a second. */
const RETRY_MS = 5000;

/** After a panic, as when the disk has no room for the log, PGlite loops for ever on its next query. */
class PanicAwarePGlite extends PGlite {
  panic: unknown;

  override async execProtocolStream(
    ...message: Parameters<PGlite["execProtocolStream"]>
  ): ReturnType<PGlite["execProtocolStream"]> {
    if (this.panic) throw this.panic;
    return super.execProtocolStream(...message).catch((error: { severity?: string }) => {
      if (error.severity === "PANIC" || error.severity === "FATAL") this.panic = error;
      throw error;
    });
  }
}

export async function isNearlyFull(folder: string): Promise<boolean> {
  const { bavail, bsize } = await statfs(folder);
  return bavail * bsize < ROOM_TO_START;
}

async function start(folder: string): Promise<PanicAwarePGlite> {
  try {
    const pglite = new PanicAwarePGlite(folder);
    // The adapter sends instants without an offset, so the session must read them as UTC.
    await pglite.exec("SET TimeZone = UTC");
    return pglite;
  } catch (error) {
    if (!(await isNearlyFull(folder))) throw error;
    throw new StartupError(
      `The disk that holds ${folder} is full. Your data is safe: free some space, and start again.`,
    );
  }
}

/** PGlite with what a PostgreSQL server does by itself: after a panic it starts again, and recovers from its log. */
export class RestartingPGlite {
  readonly #listeners = new Map<string, Listener>();
  #restarting: Promise<void> | undefined;
  #triedAt = 0;

  private constructor(
    private readonly folder: string,
    private current: PanicAwarePGlite,
  ) {}

  static async open(folder: string): Promise<RestartingPGlite> {
    return new RestartingPGlite(folder, await start(folder));
  }

  readonly query: PGlite["query"] = async (...query) => (await this.#alive()).query(...query);

  readonly exec: PGlite["exec"] = async (...script) => (await this.#alive()).exec(...script);

  async transaction<Outcome>(work: (transaction: Transaction) => Promise<Outcome>): Promise<Outcome> {
    return (await this.#alive()).transaction((transaction) => {
      const { rollback } = transaction;
      // The adapter does not wait for a rollback, so one that fails would end the process.
      return work(Object.assign(transaction, { rollback: () => rollback().catch(() => {}) }));
    });
  }

  async listen(channel: string, listener: Listener): Promise<void> {
    this.#listeners.set(channel, listener);
    await this.current.listen(channel, listener.onMessage);
  }

  /** The adapter reports a commit that panicked as a success, so each is checked. */
  adapter(): Connection["adapter"] {
    // It uses `query`, `exec` and `transaction`, and nothing else of PGlite's.
    const factory = new PrismaPGlite(this as unknown as PGlite);
    const connect: Connection["adapter"]["connect"] = async () => {
      const adapter = await factory.connect();
      const begin = adapter.startTransaction.bind(adapter);
      adapter.startTransaction = async (level) => {
        const transaction = await begin(level);
        const [pglite, commit] = [this.current, transaction.commit.bind(transaction)];
        transaction.commit = async () => {
          await commit();
          if (pglite.panic) throw pglite.panic;
        };
        return transaction;
      };
      return adapter;
    };
    return { provider: factory.provider, adapterName: factory.adapterName, connect };
  }

  async close(): Promise<void> {
    await this.#restarting?.catch(() => {});
    if (!this.current.panic) await this.current.close();
  }

  async #alive(): Promise<PGlite> {
    if (this.current.panic && Date.now() - this.#triedAt >= RETRY_MS)
      this.#restarting ??= this.#restart().finally(() => {
        this.#restarting = undefined;
      });
    await this.#restarting;
    if (this.current.panic) throw this.current.panic;
    return this.current;
  }

  async #restart(): Promise<void> {
    if (await isNearlyFull(this.folder)) return;
    const restarted = await start(this.folder).catch((error) => {
      this.#triedAt = Date.now();
      throw error;
    });
    for (const [channel, { onMessage }] of this.#listeners) await restarted.listen(channel, onMessage);
    this.current = restarted;
    for (const listener of this.#listeners.values()) listener.onGap();
  }
}
