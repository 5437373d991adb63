import type { GameTable } from "@nightkeeper/db";
import { applyConsequences, Draft, type LiveTable } from "@nightkeeper/table";
import { logFailure } from "../../plumbing/logger";
import { newKey } from "../../plumbing/secrets";
import { type Db, Statement, sql } from "../../plumbing/sql";
import { commitAlone } from "../store/store";
import { changeOf } from "./change";
import { isLive, readTable } from "./read-table";

// Prisma cannot lock rows, or search the text of a JSON column.
const lockTablesOf = new Statement(
  ({ userId, searchFinished }: { userId: string; searchFinished: boolean }) => sql`
    SELECT id FROM "GameTable" WHERE room IS NOT NULL AND id IN (
      SELECT "tableId" FROM "Seat" WHERE "userId" = ${userId}
      UNION SELECT id FROM "GameTable" WHERE "ownerId" = ${userId} OR "facilitatorId" = ${userId}
      UNION SELECT id FROM "GameTable" WHERE ("finishedAt" IS NULL OR ${searchFinished}) AND strpos(room::text, ${userId}) > 0
    ) ORDER BY id FOR NO KEY UPDATE`,
  { id: "text" },
);

/** One damaged table must not keep its player from signing in, or from deleting their account. */
function readIfSound(row: GameTable): LiveTable | null {
  try {
    return isLive(row) ? readTable(row) : null;
  } catch (error) {
    logFailure("a table could not be read", error, { table: row.id });
    return null;
  }
}

/**
 * Changes every live table that names a user, inside the caller's transaction. A room can also name someone
 * who has no seat: one who chatted and left, was removed, or asks for a seat. Those are found by reading
 * rooms, which is slow, so finished tables are read only on request.
 */
export async function changeTablesOf(
  db: Db,
  { userId, now, searchFinished }: { userId: string; now: number; searchFinished: boolean },
  edit: (draft: Draft) => void,
): Promise<void> {
  const ids = await lockTablesOf.rows(db, { userId, searchFinished });
  for (const { id } of ids) {
    const table = readIfSound(await db.gameTable.findUniqueOrThrow({ where: { id } }));
    if (!table) continue;
    const draft = new Draft(table, now, newKey);
    edit(draft);
    applyConsequences(draft);
    await commitAlone(db, changeOf(draft));
  }
}
