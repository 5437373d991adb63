import { EventEmitter } from "node:events";
import type { Database } from "@nightkeeper/db";

export const CHANNEL = "nightkeeper";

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

  async announce(id: string): Promise<void> {
    await this.database.prisma.$executeRaw`SELECT pg_notify(${CHANNEL}, ${id})`;
  }

  /** Returns a way to stop listening. */
  on(id: string, listener: (version: number) => void): () => void {
    this.#topics.on(id, listener);
    return () => this.#topics.off(id, listener);
  }
}
