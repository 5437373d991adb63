import type { PrismaClient } from "@nightkeeper/db";
import { logFailure } from "../logger";
import { noSuchTable } from "../tables/stored";
import { RunningTable, type Surroundings } from "./running-table";

const IDLE_MS = 60_000;
/** A table that is this overdue has lost its process. */
const ORPHANED_MS = 3000;
const UNREADABLE_RETRY_MS = 60_000;

/** Which tables are in this process's memory: those in use, and those whose own process has died. */
export class TableKeeper {
  readonly #running = new Map<string, RunningTable>();
  readonly #loading = new Map<string, Promise<RunningTable>>();
  /** When each table that failed to load is next worth trying unasked. */
  readonly #unreadable = new Map<string, number>();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly around: Surroundings,
  ) {}

  async get(id: string): Promise<RunningTable> {
    const running = this.#running.get(id);
    if (running) {
      running.usedAt = this.around.clock.now();
      return running;
    }
    const loading = this.#loading.get(id) ?? this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async sweep(): Promise<void> {
    const now = this.around.clock.now();
    let tended = 0;
    for (const [id, running] of this.#running) {
      if (running.gone || (running.connections.size === 0 && now - running.usedAt >= IDLE_MS)) {
        this.#running.delete(id);
        void running.close();
      } else if (running.needsTending) {
        void running.tend();
        // Moves get their turn in between.
        if (++tended % 20 === 0) await new Promise(setImmediate);
      }
    }
    for (const [id, retryAt] of this.#unreadable) if (retryAt <= now) this.#unreadable.delete(id);
    const overdue = await this.prisma.gameTable.findMany({
      where: { wakeAt: { lt: new Date(now - ORPHANED_MS) }, id: { notIn: [...this.#unreadable.keys()] } },
      select: { id: true },
      orderBy: { wakeAt: "asc" },
      take: 500,
    });
    for (const { id } of overdue) {
      if (this.#running.has(id)) continue;
      await this.get(id).catch((error) => {
        this.#unreadable.set(id, now + UNREADABLE_RETRY_MS);
        logFailure("a table could not be read", error, { table: id });
      });
    }
  }

  /** Resolves once every change under way is stored. */
  async idle(): Promise<void> {
    await Promise.all([...this.#running.values()].map((running) => running.idle()));
  }

  async close(): Promise<void> {
    await Promise.all([...this.#running.values()].map((running) => running.close()));
    this.#running.clear();
  }

  async #load(id: string): Promise<RunningTable> {
    const loaded = await this.around.store.read(id);
    if (!loaded) throw noSuchTable();
    const running = new RunningTable(loaded, this.around);
    this.#running.set(id, running);
    return running;
  }
}
