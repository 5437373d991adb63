import type { PrismaClient } from "@nightkeeper/db";
import { forgetUser } from "@nightkeeper/table";
import { CHANNEL } from "../bus";
import { writeHistory } from "../history/writing";
import { changeTablesOf } from "../live/tables-of-user";
import { HOST_ID } from "../site";

/** Deletes a user. What only they had goes; a match that is also someone else's stays whole, with their seat anonymous. */
export function erase(prisma: PrismaClient, userId: string, now: number): Promise<void> {
  return writeHistory(prisma, async (db) => {
    await changeTablesOf(db, { userId, now, searchFinished: true }, (draft) => forgetUser(draft, userId));
    await db.$executeRaw`
      WITH gone AS (
        DELETE FROM "Match" m
        WHERE ("ownerId" = ${userId} OR ("ownerId" IS NULL AND id IN (SELECT "matchId" FROM "Placing" WHERE "userId" = ${userId})))
          AND NOT EXISTS (SELECT FROM "Placing" WHERE "matchId" = m.id AND "userId" <> ${userId})
        RETURNING id
      ) DELETE FROM "GameTable" WHERE id IN (SELECT id FROM gone)`;
    await db.$executeRaw`
      DELETE FROM "GameTable" t
      WHERE "ownerId" = ${userId} AND coalesce("facilitatorId", ${userId}) = ${userId}
        AND NOT EXISTS (SELECT FROM "Match" WHERE id = t.id) AND NOT EXISTS (SELECT FROM "Seat" WHERE "tableId" = t.id AND "userId" IS NOT NULL)`;
    // A companion table checks its names, so there the seat is given its number.
    await db.$executeRaw`
      UPDATE "Seat" s SET name = '#' || (s.seat + 1) FROM "Placing" p
      WHERE p."userId" = ${userId} AND p."regularId" IS NOT NULL AND s."tableId" = p."matchId" AND s.seat = p.seat`;
    await db.gameTable.updateMany({
      where: { ownerId: userId, finishedAt: { not: null } },
      data: { device: null, handoverKey: null, followKey: null },
    });
    await db.placing.updateMany({ where: { userId }, data: { name: null, userId: null } });
    await db.regular.deleteMany({ where: { OR: [{ userId }, { ownerId: userId, userId: null }] } });
    await db.siteValue.deleteMany({ where: { key: HOST_ID, value: userId } });
    await db.user.deleteMany({ where: { id: userId } });
    await db.$executeRaw`SELECT pg_notify(${CHANNEL}, ${userId})`;
  });
}
