import type { PrismaClient } from "@nightkeeper/db";
import { type StoredMatch, WITH_PLACINGS } from "../history/record";
import type { TableClock } from "../live/table";
import { summarize, type TableSummary, WITH_SEATS } from "./stored";

const LISTED = 50;

export interface OwnTable extends TableSummary {
  yourTurn: boolean;
}

/** What the owner has corrected in the history stands here too. */
function corrected(table: TableSummary, match: StoredMatch | undefined): TableSummary {
  if (!match || !table.result) return table;
  const standings = match.placings
    .map(({ seat, place, score }) => ({ seat, place, score }))
    .sort((a, b) => a.place - b.place);
  return {
    ...table,
    names: match.placings.map(({ name, seat }) => name ?? `#${seat + 1}`),
    result: { ...table.result, standings },
  };
}

/** A user's own tables. The names at them are also what set-up remembers. */
export class TableList {
  constructor(private readonly prisma: PrismaClient) {}

  /** Latest first. Unfinished tables are counted apart, so that finished ones never push them out. */
  async of(userId: string): Promise<OwnTable[]> {
    const ids = await this.prisma.$queryRaw<{ id: string }[]>`
      WITH mine AS (
        SELECT id, "updatedAt", "finishedAt" FROM "GameTable" WHERE "ownerId" = ${userId} OR "facilitatorId" = ${userId}
        UNION
        SELECT id, "updatedAt", "finishedAt" FROM "GameTable" JOIN "Seat" ON "tableId" = id WHERE "userId" = ${userId}
      )
      (SELECT id FROM mine WHERE "finishedAt" IS NULL ORDER BY "updatedAt" DESC LIMIT ${LISTED})
      UNION ALL
      (SELECT id FROM mine WHERE "finishedAt" IS NOT NULL ORDER BY "updatedAt" DESC LIMIT ${LISTED})`;
    const tables = await this.prisma.gameTable.findMany({
      where: { id: { in: ids.map(({ id }) => id) } },
      omit: { snapshot: true },
      include: WITH_SEATS,
      orderBy: { updatedAt: "desc" },
    });
    const corrections = await this.prisma.match.findMany({
      where: { id: { in: ids.map(({ id }) => id) }, corrected: true },
      include: WITH_PLACINGS,
    });
    return tables
      .filter(({ finishedAt, result }) => finishedAt === null || result !== null)
      .map((table) => {
        const asked = (table.clock as TableClock | null)?.asked ?? [];
        return {
          ...corrected(
            summarize(table),
            corrections.find(({ id }) => id === table.id),
          ),
          yourTurn: asked.some((seat) => table.seats[seat]?.userId === userId),
        };
      });
  }
}
