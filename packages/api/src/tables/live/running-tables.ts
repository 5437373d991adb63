import { logFailure } from "../../plumbing/logger";
import { notFound } from "../../plumbing/not-found";
import { loadTable } from "./read-table";
import { type LiveServices, RunningTable } from "./running-table";

const IDLE_MS = 60_000;
/** A table that is this overdue has lost its process. */
const ORPHANED_MS = 3000;
const UNREADABLE_RETRY_MS = 60_000;

/** Which tables are in this process's memory: those in use, and those whose own process has died. */
export class RunningTables {
  readonly #tables = new Map<string, RunningTable>();
  readonly #loading = new Map<string, Promise<RunningTable>>();
  /** When each table that failed to load is next worth trying unasked. */
  readonly #unreadable = new Map<string, number>();

  constructor(private readonly services: LiveServices) {}

  get size(): number {
    return this.#tables.size;
  }

  async get(id: string): Promise<RunningTable> {
    const running = this.#tables.get(id);
    if (running) {
      running.usedAt = this.services.clock.now();
      return running;
    }
    const loading = this.#loading.get(id) ?? this.#load(id).finally(() => this.#loading.delete(id));
    this.#loading.set(id, loading);
    return loading;
  }

  async sweep(): Promise<void> {
    const now = this.services.clock.now();
    let started = 0;
    for (const [id, running] of this.#tables) {
      if (running.gone || (running.connections.size === 0 && now - running.usedAt >= IDLE_MS)) {
        this.#tables.delete(id);
        void running.close();
      } else if (running.hasDueWork) {
        void running.doDueWork();
        // Moves get their turn in between.
        if (++started % 20 === 0) await new Promise(setImmediate);
      }
    }
    for (const [id, retryAt] of this.#unreadable) if (retryAt <= now) this.#unreadable.delete(id);
    const overdue = await this.services.prisma.gameTable.findMany({
      where: { wakeAt: { lt: new Date(now - ORPHANED_MS) }, id: { notIn: [...this.#unreadable.keys()] } },
      select: { id: true },
      orderBy: { wakeAt: "asc" },
      take: 500,
    });
    for (const { id } of overdue) {
      if (this.#tables.has(id)) continue;
      await this.get(id).catch((error) => {
        this.#unreadable.set(id, now + UNREADABLE_RETRY_MS);
        logFailure("a table could not be read", error, { table: id });
      });
    }
  }

  /** Resolves once every change under way is stored. */
  async idle(): Promise<void> {
    await Promise.all([...this.#tables.values()].map((running) => running.idle()));
  }

  async close(): Promise<void> {
    await Promise.all([...this.#tables.values()].map((running) => running.close()));
    this.#tables.clear();
  }

  async #load(id: string): Promise<RunningTable> {
    const loaded = await loadTable(this.services.prisma, id);
    if (!loaded) throw notFound();
    const running = new RunningTable(loaded, this.services);
    this.#tables.set(id, running);
    return running;
  }
}
