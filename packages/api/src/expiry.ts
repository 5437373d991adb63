import type { PrismaClient } from "@nightkeeper/db";
import { TURN_MS } from "@nightkeeper/table/limits";
import { guestsWithNothing } from "./accounts/guests";
import { dropNotesOfDeletedTables } from "./history/filing-notes";
import { CHANNEL } from "./plumbing/bus";
import { Statement, sql } from "./plumbing/sql";

const DAY_MS = 86_400_000;

// Prisma cannot notify of the rows that it deletes.
const dropLobbies = new Statement(
  ({ usual, slow }: { usual: Date; slow: Date }) => sql`
    WITH gone AS (
      DELETE FROM "GameTable" WHERE code IS NOT NULL AND snapshot IS NULL AND "updatedAt" < ${usual}
        AND ("updatedAt" < ${slow} OR NOT coalesce(room->>'timer' = ANY(${Object.keys(TURN_MS)}::text[]), false))
      RETURNING id
    ) SELECT pg_notify(${CHANNEL}, id) FROM gone`,
);

/** What a deleted host left for the sake of matches that have gone since. Prisma knows of no relation between a game and its matches. */
const dropLeftovers = new Statement(
  () => sql`
    WITH names AS (
      DELETE FROM "Regular" r WHERE "ownerId" IS NULL AND NOT EXISTS (SELECT FROM "Placing" WHERE "regularId" = r.id)
    ) DELETE FROM "LoggedGame" WHERE "ownerId" IS NULL AND id NOT IN (SELECT game FROM "Match" WHERE "ownerId" IS NULL AND log IS NOT NULL)`,
);

/** Clears away what nobody will come back for. A match that has begun is never among it. */
export async function expire(prisma: PrismaClient, now: number): Promise<void> {
  const daysAgo = (days: number): Date => new Date(now - days * DAY_MS);
  await dropLobbies.run(prisma, { usual: daysAgo(1), slow: daysAgo(7) });
  await prisma.notice.deleteMany({ where: { expiresAt: { lt: daysAgo(0) } } });
  await prisma.gameTable.updateMany({
    where: { code: { not: null }, finishedAt: { lt: daysAgo(7) } },
    data: { code: null, version: { increment: 1 } },
  });
  await prisma.phoneRequest.deleteMany({ where: { sentAt: { lt: daysAgo(1) } } });
  await prisma.mirror.deleteMany({ where: { heardAt: { lt: daysAgo(1) } } });
  await prisma.pad.deleteMany({ where: { heardAt: { lt: daysAgo(1) } } });
  await prisma.script.deleteMany({ where: { text: null, changedAt: { lt: daysAgo(365) } } });
  await prisma.recording.deleteMany({ where: { key: null, at: { lt: daysAgo(365) } } });
  await dropLeftovers.run(prisma, null);
  await dropNotesOfDeletedTables(prisma);
  await prisma.user.deleteMany({
    where: { ...(await guestsWithNothing(prisma)), createdAt: { lt: daysAgo(30) } },
  });
}
