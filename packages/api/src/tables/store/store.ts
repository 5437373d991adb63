import { setTimeout as sleep } from "node:timers/promises";
import type { Database, Prisma } from "@nightkeeper/db";
import { notFound } from "../../plumbing/not-found";
import type { Db } from "../../plumbing/sql";
import { commitChanges, type TableChange } from "./change";

/** As many as one notification can name. */
const BATCH = 90;
/** A statement costs as much as several moves in it, and nobody feels this wait. */
const GATHER_MS = 8;

interface Waiting {
  change: TableChange;
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

/** Stores a change at once, inside the caller's transaction if it has one. False means that another writer was first. */
export async function commitAlone(db: Db, change: TableChange): Promise<boolean> {
  const [row] = await commitChanges.rows(db, [change]);
  return Boolean(row?.won);
}

/** Makes and changes tables of both kinds. */
export class TableStore {
  readonly #waiting: Waiting[] = [];
  #writing = false;
  #busy = false;

  constructor(private readonly database: Database) {}

  /** False when another table has the id or the code. */
  async create(row: Prisma.GameTableCreateManyInput, names: string[] = []): Promise<boolean> {
    const { prisma } = this.database;
    const where = { id: row.id };
    // A finished table becomes the match of the same id, so it may not take that of an entered or imported one.
    if ((await prisma.match.count({ where })) > 0 && (await prisma.gameTable.count({ where })) === 0)
      throw notFound();
    const insert = async (db: Db): Promise<boolean> => {
      const { count } = await db.gameTable.createMany({ data: row, skipDuplicates: true });
      const seats = names.map((name, seat) => ({ tableId: row.id, seat, name }));
      if (count > 0 && seats.length > 0) await db.seat.createMany({ data: seats });
      return count > 0;
    };
    return names.length > 0 ? prisma.$transaction(insert) : insert(prisma);
  }

  /**
   * As `commitAlone`, but changes that arrive while one statement runs share the next.
   * It is for small changes, from a caller that waits for each before it sends a table's next.
   */
  commitInBatch(change: TableChange): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ change, resolve, reject });
      if (!this.#writing) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#writing = true;
    while (this.#waiting.length > 0) {
      // Moves that have already reached their sockets join this batch, and on a busy site those about to.
      await (this.#busy ? sleep(GATHER_MS) : new Promise(setImmediate));
      const batch = this.#waiting.splice(0, BATCH);
      await this.#write(batch);
      this.#busy = batch.length + this.#waiting.length > 1 && this.#waiting.length < BATCH;
    }
    this.#writing = false;
  }

  async #write(batch: Waiting[]): Promise<void> {
    try {
      const { text, values } = commitChanges.build(batch.map(({ change }) => change));
      const [row] = await this.database.prepared<{ won: string[] | null }>(
        { name: "commit-tables", text },
        values,
      );
      const won = new Set(row?.won);
      for (const { change, resolve } of batch) resolve(won.has(change.id));
    } catch (error) {
      // One table's fault must not fail the others.
      if (batch.length > 1) await Promise.all(batch.map((one) => this.#write([one])));
      else batch[0]?.reject(error);
    }
  }
}
