import type { PrismaClient } from "@nightkeeper/db";
import { asBatch } from "../plumbing/batches";
import { type Db, Statement, sql } from "../plumbing/sql";

// A user's matches are those that they own and those that they played in. Prisma cannot walk either
// index from a given place, or weigh what it finds.

interface Listed {
  id: string;
  sourceId: string;
  finishedAt: Date;
  bggPlayId: number | null;
  /** As JSON. Given for the user's own imports, unless they have edited one here. */
  source: string | null;
}

interface Place {
  userId: string;
  id: string;
  finishedAt: Date;
}

const PAGE = 1000;
const LISTED = {
  id: "text",
  sourceId: "text",
  finishedAt: "timestamptz",
  bggPlayId: "float8?",
  source: "text?",
} as const;

const PAGES = [
  new Statement(
    ({ userId, id, finishedAt }: Place) => sql`
      SELECT id, "sourceId", "finishedAt", (log->'bggPlayId')::float8 AS "bggPlayId", CASE WHEN NOT corrected THEN source::text END AS source FROM "Match"
      WHERE "ownerId" = ${userId} AND ("finishedAt", id) > (${finishedAt}::timestamptz, ${id})
      ORDER BY "finishedAt", id LIMIT ${PAGE}`,
    LISTED,
  ),
  new Statement(
    ({ userId, id, finishedAt }: Place) => sql`
      SELECT "matchId" AS id, "sourceId", "finishedAt", (log->'bggPlayId')::float8 AS "bggPlayId", NULL::text AS source
      FROM "Placing", LATERAL (SELECT "sourceId", log FROM "Match" WHERE id = "matchId" OFFSET 0) m
      WHERE "userId" = ${userId} AND ("finishedAt", "matchId") > (${finishedAt}::timestamptz, ${id})
      ORDER BY "finishedAt", "matchId" LIMIT ${PAGE}`,
    LISTED,
  ),
];

/** All of them, the oldest first. */
export async function listMatchesOf(prisma: PrismaClient, userId: string): Promise<Listed[]> {
  const found = new Map<string, Listed>();
  for (const statement of PAGES) {
    for (let last: Omit<Place, "userId"> | undefined = { id: "", finishedAt: new Date(0) }; last; ) {
      const place: Place = { ...last, userId };
      const page: Listed[] = await asBatch(() => statement.rows(prisma, place));
      for (const match of page) if (!found.has(match.id)) found.set(match.id, match);
      last = page[PAGE - 1];
    }
  }
  return [...found.values()].sort((a, b) => a.finishedAt.getTime() - b.finishedAt.getTime());
}

const BATCH = 100;

/** The oldest, as many as one transaction can change or delete quickly. A match counts for more with a table, and with a long log. */
const batchOfMatches = new Statement(
  (userId: string) => sql`
    WITH found AS (
      (SELECT id, "finishedAt" FROM "Match" WHERE "ownerId" = ${userId} ORDER BY "finishedAt" LIMIT ${BATCH})
      UNION (SELECT "matchId", "finishedAt" FROM "Placing" WHERE "userId" = ${userId} ORDER BY "finishedAt" LIMIT ${BATCH})
    ), weighed AS (
      SELECT *, 1 + coalesce((SELECT 5 + seq / 50 FROM "GameTable" t WHERE t.id = found.id), 0) AS weight FROM found
    )
    SELECT id FROM (SELECT id, sum(weight) OVER (ORDER BY "finishedAt", id) - weight AS before FROM weighed) w WHERE before < ${BATCH}`,
  { id: "text" },
);

/** For work that takes matches from a user, and so is given the next ones each time. */
export async function someMatchesOf(db: Db, userId: string): Promise<string[]> {
  return (await batchOfMatches.rows(db, userId)).map(({ id }) => id);
}

/** For a progress bar. One who both owns and plays mostly does so in the same matches. */
export async function roughCountOfMatches(db: Db, userId: string): Promise<number> {
  return Math.max(
    await db.match.count({ where: { ownerId: userId } }),
    await db.placing.count({ where: { userId } }),
  );
}

/**
 * Deleting a name makes the database visit each of its deleted placings, all at once, unless a lookup
 * has already passed over it. This passes over those of the batch before.
 */
export const passOverDeleted = new Statement(
  (ids: string[]) => sql`
      SELECT FROM (SELECT DISTINCT "regularId" AS id FROM "Placing" WHERE "matchId" = ANY(${ids}::text[])) name,
        LATERAL (SELECT FROM "Placing" WHERE "regularId" = name.id ORDER BY "finishedAt" LIMIT 1) oldest`,
);
