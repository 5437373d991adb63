import { GAME_IDS } from "@nightkeeper/engine/catalogue";
import { mergeUser } from "@nightkeeper/table";
import { rerate } from "../history/ratings";
import { SITE_POOL } from "../history/record";
import { link } from "../history/regulars";
import { announce } from "../plumbing/bus";
import { HOST_ID } from "../plumbing/site";
import type { Db } from "../plumbing/sql";
import { Statement, sql } from "../plumbing/sql";
import { changeTablesOf } from "../tables/live/tables-of-user";

// Prisma cannot compare a table with itself.
const dropDoubleImports = new Statement(
  ({ guestId, userId }: { guestId: string; userId: string }) => sql`
    DELETE FROM "Match" WHERE "ownerId" = ${guestId} AND kind = 'imported'
      AND "sourceId" IN (SELECT "sourceId" FROM "Match" WHERE "ownerId" = ${userId})`,
);

/** A name that both have typed becomes one player, unless two different people have linked it. */
async function mergeRegulars(db: Db, guestId: string, userId: string): Promise<void> {
  await db.regular.updateMany({ where: { userId: guestId }, data: { userId } });
  for (const { id, nameKey, userId: linked } of await db.regular.findMany({ where: { ownerId: guestId } })) {
    const twin = await db.regular.findUnique({ where: { ownerId_nameKey: { ownerId: userId, nameKey } } });
    if (twin && (linked === null || linked === twin.userId)) {
      await db.placing.updateMany({ where: { regularId: id }, data: { regularId: twin.id } });
      await db.regular.delete({ where: { id } });
      if (twin.userId) await link(db, twin.id, twin.userId);
    } else
      await db.regular.update({
        where: { id },
        data: { ownerId: userId, nameKey: twin ? `${nameKey} ${id}` : nameKey },
      });
  }
}

/** Gives a user all that a guest had: seats, tables and history. Does nothing for an account, or a second time. */
export async function mergeGuest(db: Db, guestId: string, userId: string, now: number): Promise<void> {
  if ((await db.user.count({ where: { id: guestId, name: null } })) === 0) return;
  await changeTablesOf(db, { userId: guestId, now, searchFinished: false }, (draft) =>
    mergeUser(draft, guestId, userId),
  );
  await announce(db, guestId);
  await dropDoubleImports.run(db, { guestId, userId });

  const [held, owned] = [
    { where: { userId: guestId }, data: { userId } },
    { where: { ownerId: guestId }, data: { ownerId: userId } },
  ];
  const pooled = { where: { pool: guestId }, data: { pool: userId } };
  await db.seat.updateMany(held);
  await db.gameTable.updateMany(owned);
  await db.gameTable.updateMany({ where: { facilitatorId: guestId }, data: { facilitatorId: userId } });
  const played = await db.placing.updateMany(held);
  await db.placing.updateMany({ where: { match: { pool: guestId } }, data: pooled.data });
  const hosted = await db.match.updateMany(pooled);
  await db.match.updateMany(owned);
  await mergeRegulars(db, guestId, userId);
  await db.siteValue.updateMany({ where: { key: HOST_ID, value: guestId }, data: { value: userId } });
  await db.user.delete({ where: { id: guestId } });

  for (const game of GAME_IDS) {
    if (hosted.count > 0) await rerate(db, { pool: userId, game, from: new Date(0) });
    if (played.count > 0) await rerate(db, { pool: SITE_POOL, game, from: new Date(0), onlyUser: userId });
  }
}
