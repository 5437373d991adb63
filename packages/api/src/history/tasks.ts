import { setTimeout as sleep } from "node:timers/promises";
import type { Prisma, PrismaClient, Task } from "@nightkeeper/db";
import type { Processes } from "@nightkeeper/table";
import { asBatch } from "../plumbing/batches";
import { logFailure } from "../plumbing/logger";
import { newKey } from "../plumbing/secrets";
import type { Db } from "../plumbing/sql";
import { writeHistory } from "./writing";

export type TaskKind = "import" | "export" | "ratings" | "erase" | "merge" | "names" | "games" | "undoImport";

export interface Progress {
  kind: TaskKind;
  done: number;
  total: number;
}

/** Does one short piece of a task, in the transaction that notes it as done. Null means that nothing is left. */
export type Step = (db: Db, task: Task) => Promise<{ done: number; state?: Prisma.InputJsonObject } | null>;

/** A task in the hands of a request. */
export interface Held {
  /** Names the task's row for as long as it is this request's. */
  where: { id: string; holder: string };
  report(done: number, total: number): Promise<void>;
}

const POLL_MS = 100;

/**
 * Work that is too long for one transaction. Its row says how far it has come, so whatever cuts it short,
 * any process can take it to its end. A person has one task at a time under their own id, and others wait.
 */
export class Tasks {
  readonly #held = new Set<string>();
  readonly #finishing = new Map<string, Promise<void>>();
  #stopped = false;

  constructor(
    private readonly prisma: PrismaClient,
    private readonly processes: Processes,
    private readonly steps: Record<TaskKind, Step>,
  ) {}

  get idle(): boolean {
    return this.#held.size + this.#finishing.size === 0;
  }

  /** For work that goes forward whatever happens, once this has stored it. */
  async run(userId: string, kind: TaskKind, state: Prisma.InputJsonObject, total: number): Promise<void> {
    await this.#claim({ id: userId, userId, kind, state, total });
    await this.finish(userId);
  }

  /** For work that needs its request. If that fails, or its process dies, the kind's steps undo it. */
  async hold<Outcome>(
    userId: string,
    kind: TaskKind,
    state: Prisma.InputJsonObject,
    work: (held: Held) => Promise<Outcome>,
  ): Promise<Outcome> {
    const { task } = this.prisma;
    const where = { id: userId, holder: `${this.processes.id} ${newKey()}` };
    const stillHeld = ({ count }: { count: number }): void => {
      if (count === 0 || this.#stopped) throw new Error(`The ${kind} was cut short`);
    };
    this.#held.add(where.holder);
    try {
      await this.#claim({ ...where, userId, kind, state });
      const report: Held["report"] = (done, total) =>
        task.updateMany({ where, data: { done, total } }).then(stillHeld);
      const outcome = await work({ where, report });
      if ((await task.deleteMany({ where })).count === 0) throw new Error(`The ${kind} was undone`);
      return outcome;
    } catch (error) {
      this.#held.delete(where.holder);
      // If this fails too, the next sweep does it.
      await this.finish(userId).catch(() => {});
      throw error;
    } finally {
      this.#held.delete(where.holder);
    }
  }

  /** Takes a task to its end, if there is one and no request holds it. */
  async finish(id: string): Promise<void> {
    await this.#finishing.get(id);
    const task = await this.prisma.task.findUnique({ where: { id } });
    if (!task || this.#isHeld(task)) return;
    const finishing =
      this.#finishing.get(id) ?? this.#takeSteps(id).finally(() => this.#finishing.delete(id));
    this.#finishing.set(id, finishing);
    await finishing;
  }

  /** The ratings that are still being worked out, each with its pool or its one player. */
  reratings(): Promise<Pick<Task, "id" | "userId">[]> {
    return this.prisma.task.findMany({ where: { kind: "ratings" }, select: { id: true, userId: true } });
  }

  /** After a change, which stands even if this fails: the next sweep goes on with them. */
  async finishRatingsOf(userId: string): Promise<void> {
    try {
      for (const task of await this.reratings()) if (task.userId === userId) await this.finish(task.id);
    } catch (error) {
      logFailure("ratings were left for later", error);
    }
  }

  /** What a change to a person's names or games has left over, and then the ratings that this has touched. */
  async finishChangesOf(userId: string): Promise<void> {
    const where = { userId, kind: { in: ["names", "games"] } };
    for (const { id } of await this.prisma.task.findMany({ where, select: { id: true } }))
      await this.finish(id);
    await this.finishRatingsOf(userId);
  }

  /** Takes up whatever was cut short, or was left for later. */
  async sweep(): Promise<void> {
    for (const { id } of await this.prisma.task.findMany({ select: { id: true }, take: 100 }))
      await this.finish(id).catch((error) => this.#stopped || logFailure("a task failed", error));
  }

  async progressOf(userId: string): Promise<Progress | null> {
    const task = await this.prisma.task.findFirst({ where: { userId, total: { gt: 0 } } });
    return task && { kind: this.#kindOf(task), done: Math.min(task.done, task.total), total: task.total };
  }

  /** What is under way stops after its batch, and the next start takes it up. */
  async stop(): Promise<void> {
    this.#stopped = true;
    const held = { holder: { in: [...this.#held] } };
    // Let go of, these need not wait until others find this process dead.
    const released =
      this.#held.size > 0 && this.prisma.task.updateMany({ where: held, data: { holder: null } });
    await Promise.allSettled([released, ...this.#finishing.values()]);
  }

  get stopped(): boolean {
    return this.#stopped;
  }

  // The column is only ever written with one of these.
  #kindOf = ({ kind }: Task): TaskKind => kind as TaskKind;

  #isHeld({ holder }: Task): boolean {
    const [process] = holder?.split(" ") ?? [];
    if (!holder || !process) return false;
    return process === this.processes.id ? this.#held.has(holder) : this.processes.isAlive(process);
  }

  async #claim(data: Prisma.TaskCreateManyInput): Promise<void> {
    while ((await this.prisma.task.createMany({ data, skipDuplicates: true })).count === 0) {
      if (this.#stopped) throw new Error("The server is stopping");
      await this.finish(data.id);
      await sleep(POLL_MS);
    }
  }

  async #takeSteps(id: string): Promise<void> {
    do if (this.#stopped) throw new Error("The server is stopping");
    while (await asBatch(() => writeHistory(this.prisma, (db) => this.#step(db, id))));
  }

  /** Resolves to whether there is more to do. */
  async #step(db: Db, id: string): Promise<boolean> {
    const task = await db.task.findUnique({ where: { id } });
    if (!task || this.#isHeld(task)) return false;
    // A holder that was only thought dead can store no more after this, so the next reading is final.
    if (task.holder) await db.task.updateMany({ where: { id, holder: task.holder }, data: { holder: null } });
    if (task.holder) return true;
    const data = await this.steps[this.#kindOf(task)](db, task);
    await (data ? db.task.updateMany({ where: { id }, data }) : db.task.deleteMany({ where: { id } }));
    return data !== null;
  }
}
