import type { Prisma } from "@nightkeeper/db";
import { applyConsequences, Draft } from "@nightkeeper/table";
import { logFailure } from "../logger";
import { newKey } from "../secrets";
import { COMMIT, changeOf } from "./commit";
import { isLive, readTable } from "./read-table";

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
  const changes: object[] = [];
  for (const { id } of ids) {
    const row = await db.gameTable.findUniqueOrThrow({ where: { id } });
    if (!isLive(row)) continue;
    try {
      const draft = new Draft(readTable(row), now, newKey);
      edit(draft);
      applyConsequences(draft);
      changes.push(changeOf(draft));
    } catch (error) {
      // One damaged table must not keep its player from signing in, or from deleting their account.
      logFailure("a table could not be read", error, { table: id });
    }
  }
  for (const change of changes) await db.$queryRawUnsafe(COMMIT.text, JSON.stringify([change]));
}
