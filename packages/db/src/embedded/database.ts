import pLimit from "p-limit";
import type { Listener } from "../connection";
import type { SqlSession } from "../migrate";
import { isNearlyFull } from "./folder";
import { DatabaseThread } from "./thread";

/** An attempt to start takes a core for a second. */
const RETRY_MS = 5000;

/**
 * What a PostgreSQL server does around a database, and PGlite does not. Callers take turns on its
 * one connection, and after a panic it starts again and recovers from its log.
 */
export class EmbeddedDatabase implements SqlSession {
  readonly #turns = pLimit(1);
  readonly #listeners = new Map<string, Listener>();
  #failedAt = 0;
  #closed = false;

  constructor(
    readonly folder: string,
    private thread: DatabaseThread,
  ) {}

  /** Only a server listens. A command has the database to itself. */
  get isServing(): boolean {
    return this.#listeners.size > 0;
  }

  /** Everyone else waits for `work`, so it must be short. */
  turn<Outcome>(work: (thread: DatabaseThread) => Promise<Outcome>): Promise<Outcome> {
    return this.#turns(async () => {
      if (this.thread.failure && !this.#closed && Date.now() - this.#failedAt >= RETRY_MS)
        await this.#restart();
      return work(this.thread);
    });
  }

  script(sql: string): Promise<unknown> {
    return this.turn((thread) => thread.script(sql));
  }

  rows<Row>(sql: string, parameters?: unknown[]): Promise<Row[]> {
    return this.turn((thread) => thread.rows(sql, parameters));
  }

  listen(channel: string, listener: Listener): Promise<void> {
    this.#listeners.set(channel, listener);
    return this.turn((thread) => this.#subscribe(thread));
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#turns(() => this.thread.close());
  }

  async #subscribe(thread: DatabaseThread): Promise<void> {
    thread.onNotification = (channel, payload) => this.#listeners.get(channel)?.onMessage(payload);
    for (const channel of this.#listeners.keys()) await thread.script(`LISTEN "${channel}"`);
  }

  async #restart(): Promise<void> {
    if (await isNearlyFull(this.folder)) return;
    await this.thread.close();
    this.thread = await DatabaseThread.open({ folder: this.folder, flush: true }).catch((error) => {
      this.#failedAt = Date.now();
      throw error;
    });
    await this.#subscribe(this.thread);
    for (const listener of this.#listeners.values()) listener.onGap();
  }
}
