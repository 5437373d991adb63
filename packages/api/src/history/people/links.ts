import type { Regular } from "@nightkeeper/db";
import { newKey } from "../../plumbing/secrets";
import { type Db, Statement, sql } from "../../plumbing/sql";
import { followRegular } from "./follow";

// Prisma's filter would start from the other side, and read every seat of the site.
const sharedMatch = new Statement(
  ({ id, otherId, userId }: { id: string; otherId: string | null; userId: string | null }) => sql`
    SELECT "matchId" FROM "Placing" WHERE "regularId" = ${id}
    INTERSECT (
      SELECT "matchId" FROM "Placing" WHERE "regularId" = ${otherId}
      UNION ALL SELECT "matchId" FROM "Placing" WHERE "userId" = ${userId} AND "regularId" IS DISTINCT FROM ${id}
    ) LIMIT 1`,
  { matchId: "text" },
);

/** Whether a name has sat at one table with this other name or user, and so is not them. */
export async function hasMet(
  db: Db,
  { id }: Pick<Regular, "id">,
  { id: otherId = null, userId }: { id?: string | null; userId: string | null },
): Promise<boolean> {
  return (await sharedMatch.rows(db, { id, otherId, userId })).length > 0;
}

/** `by` is whoever waits for the seats to follow. */
export async function link(db: Db, id: string, userId: string | null, by: string): Promise<void> {
  await db.regular.update({ where: { id }, data: { userId, claimKey: newKey() } });
  await followRegular(db, id, by);
}
