import type { PrismaClient } from "@nightkeeper/db";
import type { MatchResult } from "@nightkeeper/engine/core";
import type { HomeEntry } from "@nightkeeper/table";
import { liveEntry } from "./live/read-table";
import type { Corrections } from "./store/corrections";
import { type TableSummary, WITH_SEATS } from "./store/rows";

const LISTED = { unfinished: 200, finished: 50 };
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
  ) {}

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
