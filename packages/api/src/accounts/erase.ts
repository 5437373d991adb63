import type { PrismaClient } from "@nightkeeper/db";
import { CHANNEL } from "../bus";
import { type Db, writeHistory } from "../history/writing";
import { peopleIn, type Room } from "../live/room";
import { standIn } from "../live/seating";
import { HOST_ID } from "../site";

/** Takes a person's name and words out of a room. In a match that still runs, a bot plays on for them. */
function forget(room: Room, userId: string, stage: "lobby" | "playing" | "over"): void {
  const theirs = room.members.filter((member) => member.userId === userId);
  room.chat = room.chat.filter((line) => !theirs.some(({ id }) => id === line.member));
  if (stage === "lobby") room.members = room.members.filter((member) => !theirs.includes(member));
  for (const member of theirs) {
    Object.assign(member, { name: "", userId: null, left: true });
    if (stage === "playing") standIn(room, member);
  }
  if (room.hostId === userId) room.hostId = peopleIn(room).find((member) => member.userId)?.userId ?? "";
}

async function leaveLiveTables(db: Db, userId: string): Promise<void> {
  const tables = await db.$queryRaw<{ id: string; room: Room; stage: "lobby" | "playing" | "over" }[]>`
    SELECT id, room, CASE WHEN snapshot IS NULL THEN 'lobby' WHEN "finishedAt" IS NULL THEN 'playing' ELSE 'over' END AS stage
    FROM "GameTable" WHERE id IN (SELECT "tableId" FROM "Seat" WHERE "userId" = ${userId}) ORDER BY id FOR NO KEY UPDATE`;
  for (const { id, room, stage } of tables) {
    forget(room, userId, stage);
    await db.$executeRaw`
      WITH changed AS (UPDATE "GameTable" SET room = ${JSON.stringify(room)}::json, version = version + 1 WHERE id = ${id} RETURNING id)
      SELECT pg_notify(${CHANNEL}, id) FROM changed`;
    await db.seat.deleteMany({ where: { tableId: id } });
    await db.seat.createMany({
      data: room.members.map(({ name, userId: holder }, seat) => ({
        tableId: id,
        seat,
        name,
        userId: holder,
      })),
    });
  }
}

/** Deletes a user. What only they had goes; a match that is also someone else's stays whole, with their seat anonymous. */
export function erase(prisma: PrismaClient, userId: string): Promise<void> {
  return writeHistory(prisma, async (db) => {
    await leaveLiveTables(db, userId);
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
