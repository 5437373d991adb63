import { GAME_IDS } from "@nightkeeper/engine/catalogue";
import { nameKey as keyOf } from "@nightkeeper/engine/core";
import { mergeUser } from "@nightkeeper/table";
import { z } from "zod";
import { aliasesOf, withAliases } from "../history/directory";
import { dropDoubles } from "../history/doubles";
import { gamesOf } from "../history/games/about";
import { changeGame } from "../history/games/merging";
import { someMatchesOf } from "../history/matches-of-user";
import { followRegular } from "../history/people/follow";
import { peopleOf } from "../history/people/holders";
import { rerateLater } from "../history/ratings";
import { SITE_POOL } from "../history/record";
import type { Step } from "../history/tasks";
import { moveNarration } from "../narration/moving";
import { announce } from "../plumbing/bus";
import { HOST_ID } from "../plumbing/site";
import { type Db, Statement, sql } from "../plumbing/sql";
import { changeTables, tablesOf } from "../tables/live/tables-of-user";
import { formerUsers } from "./sessions";

interface Batch {
  guestId: string;
  userId: string;
  ids: string[];
}

const NAMES_A_BATCH = 20;

// Prisma cannot compare a table with itself, as these two do.
const dropDoubleImports = new Statement(
  ({ guestId, userId, ids }: Batch) => sql`
    DELETE FROM "Match" WHERE id = ANY(${ids}::text[]) AND "ownerId" = ${guestId} AND kind = 'imported'
      AND "sourceId" IN (SELECT "sourceId" FROM "Match" WHERE "ownerId" = ${userId} AND id <> ALL(${ids}::text[]))`,
);

/** A name that both have typed becomes one player, unless two different people have linked it. */
const joinNames = new Statement(
  ({ guestId, userId, ids }: Batch) => sql`
    UPDATE "Placing" p SET "regularId" = twin.id, "userId" = coalesce(twin."userId", p."userId")
    FROM "Regular" own JOIN "Regular" twin ON twin."ownerId" = ${userId} AND twin."nameKey" = own."nameKey"
    WHERE p."matchId" = ANY(${ids}::text[]) AND p."regularId" || '' = own.id AND own."ownerId" = ${guestId}
      AND (own."userId" IS NULL OR own."userId" = twin."userId")`,
);

/** A game that both have is the account's. */
async function joinGames(db: Db, { guestId, userId, ids }: Batch): Promise<void> {
  const own = await db.loggedGame.findMany({ where: { ownerId: guestId } });
  if (own.length === 0) return;
  const games = await gamesOf(db, userId);
  const matches = await db.match.findMany({ where: { id: { in: ids } }, select: { id: true, game: true } });
  for (const { id, name } of own) {
    const [twin, played] = [games.named(name), matches.filter(({ game }) => game === id)];
    if (twin && played.length > 0)
      await changeGame(
        db,
        played.map((match) => match.id),
        games.rootOf(twin).id,
      );
  }
}

/** Comes after the matches, so a game that has a twin stays only to lead to it. Resolves to whether there may be more. */
async function moveSomeGames(db: Db, { guestId, userId }: Omit<Batch, "ids">): Promise<boolean> {
  const own = await db.loggedGame.findMany({ where: { ownerId: guestId }, take: NAMES_A_BATCH });
  const games = await gamesOf(db, userId);
  for (const { id, name, nameKey, mergedInto } of own) {
    const twin = games.named(name);
    const joined = twin && { mergedInto: mergedInto ?? games.rootOf(twin).id, nameKey: `${nameKey} ${id}` };
    await db.loggedGame.update({ where: { id }, data: { ownerId: userId, ...joined } });
  }
  return own.length === NAMES_A_BATCH;
}

/** Resolves to whether any of the matches is rated. */
async function moveMatches(db: Db, batch: Batch): Promise<boolean> {
  const { guestId, userId, ids } = batch;
  const [id, matchId] = [{ in: ids }, { in: ids }];
  await dropDoubleImports.run(db, batch);
  await db.placing.updateMany({ where: { matchId, userId: guestId }, data: { userId } });
  await joinNames.run(db, batch);
  await joinGames(db, batch);
  await db.placing.updateMany({ where: { matchId, pool: guestId }, data: { pool: userId } });
  await db.match.updateMany({ where: { id, pool: guestId }, data: { pool: userId } });
  await db.match.updateMany({ where: { id, ownerId: guestId }, data: { ownerId: userId } });
  await dropDoubles(db, ids);
  return (await db.match.count({ where: { id, pool: { in: [userId, SITE_POOL] } } })) > 0;
}

async function moveTables(db: Db, { guestId, userId }: Omit<Batch, "ids">, ids?: string[]): Promise<void> {
  const among = ids && { id: { in: ids } };
  await db.seat.updateMany({
    where: { ...(ids && { tableId: { in: ids } }), userId: guestId },
    data: { userId },
  });
  await db.gameTable.updateMany({ where: { ...among, ownerId: guestId }, data: { ownerId: userId } });
  await db.gameTable.updateMany({
    where: { ...among, facilitatorId: guestId },
    data: { facilitatorId: userId },
  });
}

/** Comes after the matches, so a name that has a twin is in none by now. Resolves to whether there may be more. */
async function moveSomeNames(db: Db, { guestId, userId }: Omit<Batch, "ids">): Promise<boolean> {
  const names = await db.regular.findMany({ where: { ownerId: guestId }, take: NAMES_A_BATCH });
  for (const own of names) {
    const { id, nameKey, userId: linked } = own;
    const twin = await db.regular.findUnique({ where: { ownerId_nameKey: { ownerId: userId, nameKey } } });
    if (twin && (linked === null || linked === twin.userId)) {
      await db.regular.update({
        where: { id: twin.id },
        data: { aliases: withAliases(twin, ...aliasesOf(own)) },
      });
      // The guest's other spellings lead to the twin from now on.
      const parts = { ownerId: { in: [guestId, userId] }, mergedInto: id };
      await db.regular.updateMany({ where: parts, data: { mergedInto: twin.id } });
      await db.regular.delete({ where: { id } });
      if (twin.mergedInto) await followRegular(db, twin.id, userId);
    } else {
      // Two people have linked the same name, so each keeps their own.
      const name = twin ? (await peopleOf(db, userId)).freeName(own.name) : own.name;
      await db.regular.update({
        where: { id },
        data: { ownerId: userId, name, nameKey: twin ? keyOf(name) : nameKey },
      });
      if (twin) await followRegular(db, id, userId);
    }
  }
  return names.length === NAMES_A_BATCH;
}

const mergeState = z.object({ into: z.string(), rated: z.boolean().default(false) });

/** Gives a user all that a guest had: seats, tables and history. Does nothing for an account, or a second time. */
export const mergeStep =
  (clock: { now(): number }): Step =>
  async (db, { userId: guestId, state, done }) => {
    const { into: userId, rated } = mergeState.parse(state);
    const both = await db.user.count({ where: { OR: [{ id: guestId, name: null }, { id: userId }] } });
    if (both < 2) return null;
    const pair = { guestId, userId };
    const changeRooms = (ids: string[]): Promise<void> =>
      changeTables(db, ids, clock.now(), (draft) => mergeUser(draft, guestId, userId));
    await db.regular.updateMany({ where: { userId: guestId }, data: { userId } });

    const ids = await someMatchesOf(db, guestId);
    if (ids.length > 0) {
      await changeRooms(ids);
      await moveTables(db, pair, ids);
      const hasRated = await moveMatches(db, { ...pair, ids });
      return { done: done + ids.length, state: { into: userId, rated: rated || hasRated } };
    }
    if ((await moveSomeNames(db, pair)) || (await moveSomeGames(db, pair))) return { done };

    await changeRooms(await tablesOf(db, guestId));
    await moveTables(db, pair);
    await db.siteValue.updateMany({ where: { key: HOST_ID, value: guestId }, data: { value: userId } });
    const [where, data] = [{ ownerId: guestId }, { ownerId: userId }];
    await db.import.updateMany({ where, data });
    await db.sharedNight.updateMany({ where, data });
    await moveNarration(db, guestId, userId);
    await formerUsers.put(db, guestId, userId);
    await db.user.delete({ where: { id: guestId } });
    await announce(db, guestId);
    if (!rated) return null;
    for (const { game } of await db.match.groupBy({ by: ["game"], where: { pool: userId } }))
      await rerateLater(db, { pool: userId, game, at: 0, id: "" });
    for (const game of GAME_IDS)
      await rerateLater(db, { pool: SITE_POOL, game, at: 0, id: "", onlyUser: userId });
    return null;
  };
