import type { PrismaClient } from "@nightkeeper/db";
import { guestsWithNothing } from "./accounts/guests";
import { dropNotesOfDeletedTables } from "./history/filing-notes";
import { CHANNEL } from "./plumbing/bus";
import { Statement, sql } from "./plumbing/sql";

const DAY_MS = 86_400_000;

// Prisma cannot notify of the rows that it deletes.
const dropLobbies = new Statement(
  (idleSince: Date) => sql`
    WITH gone AS (DELETE FROM "GameTable" WHERE code IS NOT NULL AND snapshot IS NULL AND "updatedAt" < ${idleSince} RETURNING id)
    SELECT pg_notify(${CHANNEL}, id) FROM gone`,
);

/** Clears away what nobody will come back for. A match that has begun is never among it. */
export async function expire(prisma: PrismaClient, now: number): Promise<void> {
  const daysAgo = (days: number): Date => new Date(now - days * DAY_MS);
  await dropLobbies.run(prisma, daysAgo(1));
  await prisma.gameTable.updateMany({
    where: { code: { not: null }, finishedAt: { lt: daysAgo(7) } },
    data: { code: null, version: { increment: 1 } },
  });
  await prisma.phoneRequest.deleteMany({ where: { sentAt: { lt: daysAgo(1) } } });
  await prisma.mirror.deleteMany({ where: { heardAt: { lt: daysAgo(1) } } });
  await dropNotesOfDeletedTables(prisma);
  await prisma.user.deleteMany({
    where: { ...(await guestsWithNothing(prisma)), createdAt: { lt: daysAgo(30) } },
  });
}
