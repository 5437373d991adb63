import type { PrismaClient } from "@nightkeeper/db";
import type { MatchResult } from "@nightkeeper/engine/core";
import type { Clock } from "@nightkeeper/engine/narrator";
import type { HomeEntry } from "@nightkeeper/table";
import type { Bus } from "../plumbing/bus";
import { WakeUps } from "../plumbing/wake-ups";
import { liveEntry } from "./live/read-table";
import type { Corrections } from "./store/corrections";
import { type TableSummary, WITH_SEATS } from "./store/rows";

const LISTED = { unfinished: 200, finished: 50 };
/** A table that was joined on another device announces itself to nobody. */
const RECHECK_MS = 30_000;
/** A fast table changes many times a second. */
const LEAST_GAP_MS = 1000;
const NO_RESULT: MatchResult = { standings: [], decidedBy: "shared", stoppedEarly: true };

export interface OwnTable extends TableSummary {
  yourTurn: boolean;
  /** The seats that bots hold. */
  bots: number[];
  /** Null for a companion's table. */
  live: HomeEntry | null;
}

/** A user's own tables. The names at them are also what set-up remembers. */
export class TableList {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly corrections: Corrections,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {}

  /** The list, and then again whenever it differs. A secret move does not make it differ. */
  async *watch(userId: string, signal: AbortSignal | undefined): AsyncGenerator<OwnTable[]> {
    const listening = new Map<string, () => void>();
    let ring = (): void => {};
    const changes = new WakeUps((wake) => {
      ring = wake;
      return () => {
        for (const stop of listening.values()) stop();
      };
    }, signal);
    let [sent, cancel] = ["", (): void => {}];
    try {
      while (await changes.next()) {
        const tables = await this.of(userId);
        for (const { id, live } of signal?.aborted ? [] : tables) {
          if (!live || listening.has(id)) continue;
          listening.set(id, this.bus.on(id, ring));
          // It may have changed between being read and being listened for.
          ring();
        }
        cancel();
        cancel = this.clock.after(RECHECK_MS, ring);
        const text = JSON.stringify(tables);
        if (text !== sent) yield tables;
        sent = text;
        await new Promise<void>((resume) => this.clock.after(LEAST_GAP_MS, resume));
      }
    } finally {
      changes.stop();
      cancel();
    }
  }

  /** Latest first. Unfinished tables are counted apart, so that finished ones never push them out. */
  async of(userId: string): Promise<OwnTable[]> {
    const ids = await Promise.all([this.#latest(userId, false), this.#latest(userId, true)]);
    const tables = await this.prisma.gameTable.findMany({
      where: { id: { in: ids.flat() } },
      omit: { snapshot: true },
      include: WITH_SEATS,
      orderBy: { updatedAt: "desc" },
    });
    return (await this.corrections.summarize(tables)).flatMap(([table, summary]): OwnTable[] => {
      const live = table.room === null ? null : liveEntry(table, userId);
      if (table.room !== null && !live) return [];
      // A program that reads only `result` must not take a match that was ended for one to carry on.
      const result = live?.stage === "abandoned" ? NO_RESULT : summary.result;
      return [{ ...summary, result, live, yourTurn: live?.yourTurn ?? false, bots: live?.bots ?? [] }];
    });
  }

  /** Two queries, as one with both conditions would read everyone's tables. */
  async #latest(userId: string, finished: boolean): Promise<string[]> {
    const take = finished ? LISTED.finished : LISTED.unfinished;
    const found = await Promise.all(
      [{ OR: [{ ownerId: userId }, { facilitatorId: userId }] }, { seats: { some: { userId } } }].map(
        (mine) =>
          this.prisma.gameTable.findMany({
            where: { ...mine, finishedAt: finished ? { not: null } : null },
            select: { id: true, updatedAt: true },
            orderBy: { updatedAt: "desc" },
            take,
          }),
      ),
    );
    const latest = found.flat().sort((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime());
    return [...new Set(latest.map(({ id }) => id))].slice(0, take);
  }
}
