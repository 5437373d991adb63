import type { PrismaClient } from "@nightkeeper/db";
import { forgetUser } from "@nightkeeper/table";
import { writeHistory } from "../history/writing";
import { announce } from "../plumbing/bus";
import { HOST_ID } from "../plumbing/site";
import { Statement, sql } from "../plumbing/sql";
import { changeTablesOf } from "../tables/live/tables-of-user";

// These three join tables to their matches, which Prisma knows of no relation between.
const dropOwnMatches = new Statement(
  (userId: string) => sql`
      WITH gone AS (
        DELETE FROM "Match" m
        WHERE ("ownerId" = ${userId} OR ("ownerId" IS NULL AND id IN (SELECT "matchId" FROM "Placing" WHERE "userId" = ${userId})))
          AND NOT EXISTS (SELECT FROM "Placing" WHERE "matchId" = m.id AND "userId" <> ${userId})
        RETURNING id
      ) DELETE FROM "GameTable" WHERE id IN (SELECT id FROM gone)`,
);

const dropOwnTables = new Statement(
  (userId: string) => sql`
      DELETE FROM "GameTable" t
      WHERE "ownerId" = ${userId} AND coalesce("facilitatorId", ${userId}) = ${userId}
        AND NOT EXISTS (SELECT FROM "Match" WHERE id = t.id) AND NOT EXISTS (SELECT FROM "Seat" WHERE "tableId" = t.id AND "userId" IS NOT NULL)`,
);

const numberSeats = new Statement(
  (userId: string) => sql`
      UPDATE "Seat" s SET name = '#' || (s.seat + 1) FROM "Placing" p
      WHERE p."userId" = ${userId} AND p."regularId" IS NOT NULL AND s."tableId" = p."matchId" AND s.seat = p.seat`,
);

/** Deletes a user. What only they had goes; a match that is also someone else's stays whole, with their seat anonymous. */
export function erase(prisma: PrismaClient, userId: string, now: number): Promise<void> {
  return writeHistory(prisma, async (db) => {
    await changeTablesOf(db, { userId, now, searchFinished: true }, (draft) => forgetUser(draft, userId));
    await dropOwnMatches.run(db, userId);
    await dropOwnTables.run(db, userId);
    // A companion table checks its names, so there the seat is given its number.
    await numberSeats.run(db, userId);
    await db.gameTable.updateMany({
      where: { ownerId: userId, finishedAt: { not: null } },
      data: { device: null, handoverKey: null, followKey: null },
    });
    await db.placing.updateMany({ where: { userId }, data: { name: null, userId: null } });
    await db.regular.deleteMany({ where: { OR: [{ userId }, { ownerId: userId, userId: null }] } });
    await db.siteValue.deleteMany({ where: { key: HOST_ID, value: userId } });
    await db.user.deleteMany({ where: { id: userId } });
    await announce(db, userId);
  });
}
