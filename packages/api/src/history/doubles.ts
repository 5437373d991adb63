import { type Db, Statement, sql } from "../plumbing/sql";

// Prisma cannot compare a table with itself, as these do. An imported copy is a match whose id is not its source's.

/** Each of these matches that someone has together with another of the same source, and the other way round. */
const pairsAmong = new Statement(
  (ids: string[]) => sql`
    SELECT DISTINCT holder, pair.id, pair."ownerId", pair."besideOriginal"
    FROM "Match" m,
      LATERAL (SELECT id, "ownerId" FROM "Match" WHERE "sourceId" = m."sourceId" AND id <> m.id OFFSET 0) twin,
      LATERAL (SELECT "userId" AS holder FROM "Placing" WHERE "matchId" = m.id UNION SELECT m."ownerId") holders,
      LATERAL (VALUES (m.id, m."ownerId", twin.id = m."sourceId", twin."ownerId"), (twin.id, twin."ownerId", m.id = m."sourceId", m."ownerId"))
        pair (id, "ownerId", "besideOriginal", "otherOwner")
    WHERE m.id = ANY(${ids}::text[]) AND pair.id <> m."sourceId"
      AND (twin."ownerId" = holder OR EXISTS (SELECT FROM "Placing" WHERE "matchId" = twin.id AND "userId" = holder OFFSET 0))
      AND (pair."besideOriginal" OR pair."otherOwner" = holder OR (pair.id = m.id AND pair."ownerId" IS DISTINCT FROM holder))`,
  { holder: "text", id: "text", ownerId: "text?", besideOriginal: "bool" },
);

const releaseSecondSeats = new Statement(
  (ids: string[]) => sql`
    UPDATE "Placing" p SET "userId" = NULL WHERE "matchId" = ANY(${ids}::text[]) AND "regularId" IS NOT NULL
      AND EXISTS (SELECT FROM "Placing" o WHERE o."matchId" = p."matchId" AND o."userId" = p."userId" AND (o.seat < p.seat OR o."regularId" IS NULL) OFFSET 0)`,
);

/**
 * After someone has come by these matches, leaves them each once and with one seat. Their own imported copy
 * gives way to the original, and they stay out of a friend's copy of a match that they have.
 */
export async function dropDoubles(db: Db, ids: string[]): Promise<void> {
  await releaseSecondSeats.run(db, ids);
  const pairs = await pairsAmong.rows(db, ids);
  const superseded = pairs.filter(
    ({ holder, ownerId, besideOriginal }) => holder === ownerId && besideOriginal,
  );
  if (superseded.length > 0)
    await db.match.deleteMany({ where: { id: { in: superseded.map(({ id }) => id) } } });
  const others = pairs.filter(({ holder, ownerId }) => holder !== ownerId);
  for (const userId of new Set(others.map(({ holder }) => holder))) {
    const matchId = { in: others.filter(({ holder }) => holder === userId).map(({ id }) => id) };
    await db.placing.updateMany({ where: { matchId, userId }, data: { userId: null } });
  }
}
