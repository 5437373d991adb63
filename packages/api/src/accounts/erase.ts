import { forgetUser } from "@nightkeeper/table";
import { z } from "zod";
import { passOverDeleted, someMatchesOf } from "../history/matches-of-user";
import { peopleOf } from "../history/people/holders";
import { hasMet } from "../history/people/links";
import type { Step } from "../history/tasks";
import { announce } from "../plumbing/bus";
import { HOST_ID } from "../plumbing/site";
import { type Db, Statement, sql } from "../plumbing/sql";
import { changeTables, searchRooms, tablesOf } from "../tables/live/tables-of-user";

interface Batch {
  userId: string;
  ids: string[];
}

// These three join tables to their matches, which Prisma knows of no relation between.
const dropOwnMatches = new Statement(
  ({ userId, ids }: Batch) => sql`
      WITH gone AS (
        DELETE FROM "Match" m
        WHERE id = ANY(${ids}::text[]) AND coalesce("ownerId", ${userId}) = ${userId}
          AND NOT EXISTS (SELECT FROM "Placing" WHERE "matchId" = m.id AND "userId" <> ${userId} OFFSET 0)
        RETURNING id
      ) DELETE FROM "GameTable" WHERE id = ANY(ARRAY(SELECT id FROM gone))`,
);

const dropSomeOwnTables = new Statement(
  (userId: string) => sql`
      DELETE FROM "GameTable" WHERE id = ANY(ARRAY(
        SELECT id FROM (SELECT id, sum(seq + 100) OVER (ORDER BY id) - seq - 100 AS before FROM (
          SELECT id, seq FROM "GameTable" t
          WHERE "ownerId" = ${userId} AND coalesce("facilitatorId", ${userId}) = ${userId}
            AND NOT EXISTS (SELECT FROM "Match" WHERE id = t.id) AND NOT EXISTS (SELECT FROM "Seat" WHERE "tableId" = t.id AND "userId" IS NOT NULL)
          LIMIT 50
        ) own) weighed WHERE before < 5000
      )) RETURNING id`,
  { id: "text" },
);

const numberSeats = new Statement(
  ({ userId, ids }: Batch) => sql`
      UPDATE "Seat" s SET name = '#' || (s.seat + 1) FROM "Placing" p
      WHERE p."matchId" = ANY(${ids}::text[]) AND s."tableId" = ANY(${ids}::text[])
        AND p."userId" = ${userId} AND p."regularId" IS NOT NULL AND s."tableId" = p."matchId" AND s.seat = p.seat`,
);

// Prisma's filters for these two would start from the names, and read all their placings for each batch.
const takeOwnSeats = new Statement(
  ({ userId, ids }: Batch) => sql`
      UPDATE "Placing" p SET "userId" = ${userId} WHERE "matchId" = ANY(${ids}::text[]) AND "userId" IS NULL
        AND (SELECT "userId" = ${userId} FROM "Regular" WHERE id = p."regularId")`,
);

const unlinkNames = new Statement(
  ({ userId, ids }: Batch) => sql`
      UPDATE "Placing" p SET "regularId" = NULL WHERE "matchId" = ANY(${ids}::text[])
        AND (SELECT "userId" = ${userId} FROM "Regular" WHERE id = p."regularId")`,
);

const NO_KEYS = { device: null, handoverKey: null, followKey: null };
const NAMES_A_BATCH = 100;

/** The typed names that go with a user. Those in the matches that stay keep their places on the others' boards. */
const namesOf = (userId: string) => ({
  OR: [{ userId }, { ownerId: userId, userId: null, placings: { none: {} } }],
});

// Prisma cannot take a key out of JSON.
const dropNotes = new Statement(
  ({ userId, ids }: Batch) => sql`
      UPDATE "Match" SET log = log - 'note' - 'location' WHERE id = ANY(${ids}::text[]) AND "ownerId" = ${userId} AND log IS NOT NULL`,
);

// Prisma knows of no relation between a game and its matches.
const dropUnplayedGames = new Statement(
  (userId: string) => sql`
      DELETE FROM "LoggedGame" WHERE "ownerId" = ${userId} AND id NOT IN (SELECT game FROM "Match" WHERE "ownerId" IS NULL AND log IS NOT NULL)`,
);

/** A host who never linked their own name has most likely typed their account's, which is to go like a linked one. */
async function linkOwnName(db: Db, userId: string): Promise<void> {
  const { name } = (await db.user.findUnique({ where: { id: userId } })) ?? {};
  const people = await peopleOf(db, userId);
  const typed = name ? people.named(name) : undefined;
  const own = typed && people.rootOf(typed);
  if (own && !own.userId && !(await hasMet(db, own, { userId })))
    await db.regular.update({ where: { id: own.id }, data: { userId } });
}

/** Other spellings of their name at other hosts' tables, which would otherwise outlive it. */
async function dropSpellings(db: Db, userId: string): Promise<void> {
  for (let names = await db.regular.findMany({ where: { userId } }); names.length > 0; ) {
    names = await db.regular.findMany({
      where: {
        ownerId: { in: names.flatMap(({ ownerId }) => ownerId ?? []) },
        mergedInto: { in: names.map(({ id }) => id) },
      },
    });
    await db.regular.deleteMany({ where: { id: { in: names.map(({ id }) => id) } } });
  }
}

/** A match that is also someone else's stays whole, with the user's seat anonymous. */
async function leaveMatches(db: Db, { userId, ids }: Batch): Promise<void> {
  const [id, matchId] = [{ in: ids }, { in: ids }];
  await passOverDeleted.run(db, ids);
  await takeOwnSeats.run(db, { userId, ids });
  await dropOwnMatches.run(db, { userId, ids });
  // A companion table checks its names, so there the seat is given its number.
  await numberSeats.run(db, { userId, ids });
  await db.gameTable.updateMany({
    where: { id, ownerId: userId, finishedAt: { not: null } },
    data: { ...NO_KEYS, ownerId: null },
  });
  await db.gameTable.updateMany({ where: { id, facilitatorId: userId }, data: { facilitatorId: null } });
  await db.placing.updateMany({ where: { matchId, userId }, data: { name: null, userId: null } });
  await unlinkNames.run(db, { userId, ids });
  await dropNotes.run(db, { userId, ids });
  await db.match.updateMany({ where: { id, ownerId: userId }, data: { ownerId: null } });
}

/** The last room that was searched for the user, or null once all have been. */
const eraseState = z.object({ searched: z.string().nullable() });
export const ERASE_FROM: z.infer<typeof eraseState> = { searched: "" };

/** Deletes a user, and what only they had. Their sessions last until the end, to be told how far it has come. */
export const eraseStep =
  (clock: { now(): number }): Step =>
  async (db, { userId, state, done }) => {
    const forget = (ids: string[]): Promise<void> =>
      changeTables(db, ids, clock.now(), (draft) => forgetUser(draft, userId));
    const { searched } = eraseState.parse(state);
    if (searched === "") {
      await linkOwnName(db, userId);
      await db.login.deleteMany({ where: { userId } });
      await db.notice.deleteMany({ where: { userId } });
      const closed = { login: null, passwordHash: null, recoveryHash: null };
      await db.user.updateMany({ where: { id: userId }, data: closed });
      await db.siteValue.deleteMany({ where: { key: HOST_ID, value: userId } });
    }
    if (searched !== null) {
      const { ids, last } = await searchRooms(db, userId, searched);
      await forget(ids);
      return { done, state: { searched: last } };
    }

    const ids = await someMatchesOf(db, userId);
    if (ids.length > 0) {
      await leaveMatches(db, { userId, ids });
      return { done: done + ids.length };
    }
    if ((await dropSomeOwnTables.rows(db, userId)).length > 0) return { done };
    await dropSpellings(db, userId);
    const names = await db.regular.deleteMany({ where: namesOf(userId), limit: NAMES_A_BATCH });
    if (names.count === NAMES_A_BATCH) return { done };

    await dropUnplayedGames.run(db, userId);

    // They may have sat down somewhere meanwhile, in another tab.
    await forget(await tablesOf(db, userId));
    await db.gameTable.updateMany({ where: { ownerId: userId, finishedAt: { not: null } }, data: NO_KEYS });
    await db.user.deleteMany({ where: { id: userId } });
    await announce(db, userId);
    return null;
  };
