import type { PrismaClient } from "@nightkeeper/db";
import { logFailure } from "../logger";
import { WITH_SEATS } from "../tables/stored";
import { matchOfTable } from "./table-record";
import { type Db, putMatch, writeHistory } from "./writing";

async function file(db: Db, id: string): Promise<void> {
  const table = await db.gameTable.findFirst({ where: { id, fileAt: { not: null } }, include: WITH_SEATS });
  if (!table) return;
  // A companion's last entry can be undone, and then its match is no longer over.
  await putMatch(db, id, table.finishedAt && (await matchOfTable(db, table, table.finishedAt)));
  await db.gameTable.updateMany({ where: { id, seq: table.seq }, data: { fileAt: null } });
}

/** Copies finished tables into the history. A table is marked in the statement that ends it, so none is missed. */
export class Filing {
  constructor(private readonly prisma: PrismaClient) {}

  /** Files what is due: everyone's, or only what a reader is about to look for. */
  async catchUp(userId: string | null = null): Promise<void> {
    const due = await this.prisma.$queryRaw<{ id: string }[]>`
      SELECT id FROM "GameTable" t
      WHERE "fileAt" <= now() + interval '1 second'
        AND (${userId}::text IS NULL OR "ownerId" = ${userId} OR EXISTS (SELECT FROM "Seat" WHERE "tableId" = t.id AND "userId" = ${userId}))
      ORDER BY "fileAt" LIMIT 200`;
    for (const { id } of due) {
      await writeHistory(this.prisma, (db) => file(db, id)).catch(async (error) => {
        logFailure("a match could not be filed", error, { table: id });
        await this.prisma
          .$executeRaw`UPDATE "GameTable" SET "fileAt" = now() + interval '1 minute' WHERE id = ${id}`;
      });
    }
  }
}
