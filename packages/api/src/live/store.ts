import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@nightkeeper/db";
import type { LogEntry } from "@nightkeeper/engine/core";
import { type Draft, type LiveTable, rulesOf } from "@nightkeeper/table";
import { readLog } from "../tables/log";
import { asJson } from "../tables/stored";
import { COMMIT, changeOf } from "./commit";
import { isLive, readTable } from "./read-table";

/** As many as one notification can name. */
const BATCH = 90;
/** A statement costs as much as several moves in it, and nobody feels this wait. */
const GATHER_MS = 8;

interface Waiting {
  id: string;
  change: object;
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

/** Reads and writes live tables. Changes that arrive while one statement runs share the next. */
export class Store {
  readonly #waiting: Waiting[] = [];
  #writing = false;
  #busy = false;

  constructor(private readonly database: Database) {}

  /** False when the id or the code is taken. */
  async create(table: LiveTable, ownerId: string, now: number): Promise<boolean> {
    const { id, module, code, seed, timeZone, room, clock } = table;
    const { count } = await this.database.prisma.gameTable.createMany({
      data: {
        ...{ id, module, code, seed, timeZone, ownerId },
        options: asJson(room.options),
        room: asJson(room),
        clock: asJson(clock),
        startingSeats: 0,
        rulesVersion: rulesOf(table).version,
        createdAt: new Date(now),
        updatedAt: new Date(now),
      },
      skipDuplicates: true,
    });
    return count > 0;
  }

  /** The table with the moves that `known` lacks, or null if there is no such table. */
  async read(id: string, known?: LiveTable): Promise<{ table: LiveTable; entries: LogEntry[] } | null> {
    const row = await this.database.prisma.gameTable.findUnique({ where: { id } });
    if (!row || !isLive(row)) return null;
    if (known?.version === row.version) return { table: known, entries: [] };
    const after = known?.seq ?? 0;
    return {
      table: readTable(row),
      entries: row.seq > after ? await readLog(this.database.prisma, id, row.seq, after) : [],
    };
  }

  /** False means that another process changed the table first. */
  commit(draft: Draft): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ id: draft.table.id, change: changeOf(draft), resolve, reject });
      if (!this.#writing) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#writing = true;
    while (this.#waiting.length > 0) {
      // Moves that have already reached their sockets join this batch, and on a busy site those about to.
      await (this.#busy ? sleep(GATHER_MS) : new Promise(setImmediate));
      const batch = this.#waiting.splice(0, BATCH);
      await this.#settle(batch);
      this.#busy = batch.length + this.#waiting.length > 1 && this.#waiting.length < BATCH;
    }
    this.#writing = false;
  }

  async #settle(batch: Waiting[]): Promise<void> {
    try {
      const [row] = await this.database.prepared<{ won: string[] | null }>(COMMIT, [
        JSON.stringify(batch.map(({ change }) => change)),
      ]);
      const won = new Set(row?.won);
      for (const { id, resolve } of batch) resolve(won.has(id));
    } catch (error) {
      // One table's fault must not fail the others.
      if (batch.length > 1) await Promise.all(batch.map((one) => this.#settle([one])));
      else batch[0]?.reject(error);
    }
  }
}
