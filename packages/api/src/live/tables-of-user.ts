import type { GameTable, Prisma } from "@nightkeeper/db";
import { applyConsequences, Draft, type LiveTable } from "@nightkeeper/table";
import { logFailure } from "../logger";
import { newKey } from "../secrets";
import { COMMIT, changeOf } from "./commit";
import { isLive, readTable } from "./read-table";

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
  db: Prisma.TransactionClient,
  { userId, now, searchFinished }: { userId: string; now: number; searchFinished: boolean },
  edit: (draft: Draft) => void,
): Promise<void> {
  const ids = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM "GameTable" WHERE room IS NOT NULL AND id IN (
      SELECT "tableId" FROM "Seat" WHERE "userId" = ${userId}
      UNION SELECT id FROM "GameTable" WHERE "ownerId" = ${userId} OR "facilitatorId" = ${userId}
      UNION SELECT id FROM "GameTable" WHERE ("finishedAt" IS NULL OR ${searchFinished}) AND strpos(room::text, ${userId}) > 0
    ) ORDER BY id FOR NO KEY UPDATE`;
  for (const { id } of ids) {
    const table = readIfSound(await db.gameTable.findUniqueOrThrow({ where: { id } }));
    if (!table) continue;
    const draft = new Draft(table, now, newKey);
    edit(draft);
    applyConsequences(draft);
    await db.$queryRawUnsafe(COMMIT.text, JSON.stringify([changeOf(draft)]));
  }
}
