import type { PrismaClient } from "@nightkeeper/db";
import { guestsWithNothing } from "./accounts/guests";
import { CHANNEL } from "./bus";
import { dropNotesOfDeletedTables } from "./history/filing-notes";

const DAY_MS = 86_400_000;

/** Clears away what nobody will come back for. A match that has begun is never among it. */
export async function expire(prisma: PrismaClient, now: number): Promise<void> {
  const daysAgo = (days: number): Date => new Date(now - days * DAY_MS);
  await prisma.$executeRaw`
    WITH gone AS (DELETE FROM "GameTable" WHERE code IS NOT NULL AND snapshot IS NULL AND "updatedAt" < ${daysAgo(1)} RETURNING id)
    SELECT pg_notify(${CHANNEL}, id) FROM gone`;
  await prisma.gameTable.updateMany({
    where: { code: { not: null }, finishedAt: { lt: daysAgo(7) } },
    data: { code: null, version: { increment: 1 } },
  });
  await dropNotesOfDeletedTables(prisma);
  await prisma.user.deleteMany({
    where: { ...(await guestsWithNothing(prisma)), createdAt: { lt: daysAgo(30) } },
  });
}
