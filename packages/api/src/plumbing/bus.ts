import { EventEmitter } from "node:events";
import type { Database } from "@nightkeeper/db";
import { type Db, Statement, sql } from "./sql";

export const CHANNEL = "nightkeeper";

// Prisma has no NOTIFY.
const notify = new Statement((id: string) => sql`SELECT pg_notify(${CHANNEL}, ${id})`);

/** Inside a transaction, it is heard only once that has committed. */
export const announce = (db: Db, id: string): Promise<void> => notify.run(db, id);

/**
 * Tells every process of a site that a table or a user has changed. A message is a list of `id` or
 * `id:version`, and carries no content: whoever cares reads the database.
 */
export class Bus {
  readonly #topics = new EventEmitter().setMaxListeners(0);

  /** One that only announces. `open` gives one that also hears. */
  constructor(private readonly database: Database) {}

  static async open(database: Database): Promise<Bus> {
    const bus = new Bus(database);
    await database.listen(CHANNEL, {
      onMessage(payload) {
        for (const word of payload.split(" ")) {
          const [id = "", version = Number.POSITIVE_INFINITY] = word.split(":");
          bus.#topics.emit(id, Number(version));
        }
      },
      onGap() {
        for (const id of bus.#topics.eventNames()) bus.#topics.emit(id, Number.POSITIVE_INFINITY);
      },
    });
    return bus;
  }

  announce(id: string): Promise<void> {
    return announce(this.database.prisma, id);
  }

  /** Returns a way to stop listening. */
  on(id: string, listener: (version: number) => void): () => void {
    this.#topics.on(id, listener);
    return () => this.#topics.off(id, listener);
  }
}
