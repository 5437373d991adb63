import type { PrismaClient } from "@nightkeeper/db";
import { type GameEvent, isRefusal, type Viewer } from "@nightkeeper/engine/core";
import type { Clock } from "@nightkeeper/engine/narrator";
import {
  applyConsequences,
  type Connection,
  Draft,
  type LiveTable,
  nextDeadline,
  notePresence,
  type Processes,
  passTime,
  rulesOf,
} from "@nightkeeper/table";
import type { Bus } from "../../plumbing/bus";
import { logFailure } from "../../plumbing/logger";
import { notFound } from "../../plumbing/not-found";
import { newKey } from "../../plumbing/secrets";
import type { TableStore } from "../store/store";
import type { BotPool } from "./bot-pool";
import { BotSeats, botsAsked } from "./bot-seats";
import { changeOf } from "./change";
import { type Loaded, loadTable } from "./read-table";

/** A table can wait for 30 days, and `setTimeout` fires at once if asked for more than 24. */
const LONGEST_WAIT_MS = 86_400_000;

/** What every live table of a process shares. */
export interface LiveServices {
  prisma: PrismaClient;
  store: TableStore;
  bus: Bus;
  clock: Clock;
  botPool: BotPool;
  processes: Processes;
}

/**
 * A live table in one process's memory. Changes take turns, and each is stored before anyone hears of it.
 * Other processes may hold the same table: the stored version decides between them.
 */
export class RunningTable {
  table: LiveTable;
  /** Every event so far, secret ones included. */
  readonly events: GameEvent[] = [];
  /** For each move, how many events came before it. */
  readonly eventsBefore: number[] = [];
  readonly moveIds = new Set<string>();
  readonly connections = new Set<Connection>();
  usedAt = 0;
  /** The row was deleted. */
  gone = false;
  /** A deadline or a bot's move could not be stored, and there is nobody whose move it was to tell. */
  stalled = false;

  readonly #watchers = new Set<() => void>();
  readonly #views = new Map<Viewer, string>();
  readonly #bots: BotSeats;
  readonly #stopListening: () => void;
  #queue: Promise<unknown> = Promise.resolve();
  /** Whether the database may hold a later version. A change can slip in between reading a table and listening for it. */
  #stale = true;
  /** Whether something may have been left undone: a change failed, or another process made one. */
  #workLeft = true;
  #closed = false;
  #timer: { at: number; cancel(): void } | null = null;

  constructor(
    loaded: Loaded,
    private readonly services: LiveServices,
  ) {
    this.table = loaded.table;
    this.#bots = new BotSeats(this, services.clock, services.botPool);
    this.#adopt(loaded, true);
    this.#stopListening = services.bus.on(this.table.id, (version) => {
      if (version > this.table.version) this.#inBackground(this.refresh(version));
    });
  }

  /** Applies `edit` to the latest version and stores the outcome. Throws when the database cannot be used. */
  change<Outcome>(edit: (draft: Draft) => Outcome): Promise<Outcome> {
    return this.#inTurn(async () => {
      for (;;) {
        const fresh = this.#stale;
        if (fresh) await this.#catchUp();
        const draft = new Draft(this.table, this.services.clock.now(), newKey);
        const outcome = edit(draft);
        if (isRefusal(outcome) ? fresh : !draft.changed) return outcome;
        // A refusal may only mean that this process has not heard yet, and a failed commit may have landed.
        this.#stale = true;
        if (isRefusal(outcome)) continue;
        applyConsequences(draft);
        if (!(await this.services.store.commitInBatch(changeOf(draft)))) continue;
        this.#stale = false;
        this.#adopt(draft, true);
        return outcome;
      }
    });
  }

  /** Catches up with the database, unless this version has been reached meanwhile. */
  refresh(version = Number.POSITIVE_INFINITY): Promise<void> {
    return this.#inTurn(async () => {
      if (version <= this.table.version) return;
      this.#stale = true;
      await this.#catchUp();
    });
  }

  /** The rules' view as JSON, made once for all who may know the same. */
  viewFor(viewer: Viewer): string {
    const { state } = this.table;
    const rules = rulesOf(this.table);
    const key = rules.openHands ? "screen" : viewer;
    let seen = this.#views.get(key);
    if (!seen) {
      seen = JSON.stringify(state === null ? null : rules.view(state, key));
      this.#views.set(key, seen);
    }
    return seen;
  }

  onChange(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  get hasDueWork(): boolean {
    const { processes } = this.services;
    return this.#workLeft || this.table.room.connections.some(({ process }) => !processes.isAlive(process));
  }

  /** Writes down who is connected and does what is due. Also how a table recovers once the database is back. */
  async doDueWork(): Promise<void> {
    const { processes } = this.services;
    this.#workLeft = false;
    await this.change((draft) => {
      notePresence(draft, processes, [...this.connections]);
      passTime(draft);
    }).then(
      () => {
        // A full disk can still be read, so only a bot's stored move shows that its trouble is over.
        if (!botsAsked(this.table)) this.#setStalled(false);
        this.#schedule(true);
      },
      (error) => this.stall(error),
    );
  }

  stall(error: unknown): void {
    this.#report(error);
    this.#setStalled(true);
  }

  /** Resolves once the changes under way are done. */
  async idle(): Promise<void> {
    await this.#queue;
  }

  close(): Promise<void> {
    this.#closed = true;
    this.#stopListening();
    this.#timer?.cancel();
    this.#bots.stop();
    return this.idle();
  }

  #setStalled(stalled: boolean): void {
    if (stalled === this.stalled) return;
    this.stalled = stalled;
    for (const watcher of this.#watchers) watcher();
  }

  #inTurn<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    const outcome = this.#queue.then(work);
    this.#queue = outcome.catch(() => {
      this.#workLeft = true;
    });
    return outcome;
  }

  async #catchUp(): Promise<void> {
    const latest = await loadTable(this.services.prisma, this.table.id, this.table);
    if (!latest) {
      this.gone = true;
      for (const watcher of this.#watchers) watcher();
      throw notFound();
    }
    this.#stale = false;
    if (latest.table !== this.table) this.#adopt(latest, false);
  }

  #adopt({ table, entries }: Loaded, own: boolean): void {
    if (table.state !== this.table.state) this.#views.clear();
    this.table = table;
    this.stalled = false;
    this.#workLeft ||= !own;
    this.usedAt = this.services.clock.now();
    for (const { id, events } of entries) {
      this.moveIds.add(id);
      this.eventsBefore.push(this.events.length);
      this.events.push(...events);
    }
    for (const watcher of this.#watchers) watcher();
    this.#schedule(own);
  }

  #schedule(own: boolean): void {
    if (this.#closed) return;
    this.#bots.review(own);
    const { clock } = this.services;
    const at = nextDeadline(this.table);
    if (at === (this.#timer?.at ?? null)) return;
    this.#timer?.cancel();
    const ring = (): void => {
      this.#timer = null;
      void this.doDueWork();
    };
    const wait = Math.min(Math.max(0, (at ?? 0) - clock.now()), LONGEST_WAIT_MS);
    this.#timer = at === null ? null : { at, cancel: clock.after(wait, ring) };
  }

  #inBackground(work: Promise<unknown>): void {
    work.catch((error) => this.#report(error));
  }

  #report(error: unknown): void {
    if (!this.gone && !this.#closed)
      logFailure("a table could not be brought up to date", error, { table: this.table.id });
  }
}
