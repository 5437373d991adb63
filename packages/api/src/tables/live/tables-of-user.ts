import type { GameTable } from "@nightkeeper/db";
import { applyConsequences, Draft, type LiveTable } from "@nightkeeper/table";
import { logFailure } from "../../plumbing/logger";
import { newKey } from "../../plumbing/secrets";
import { type Db, Statement, sql } from "../../plumbing/sql";
import { commitAlone } from "../store/store";
import { changeOf } from "./change";
import { isLive, readTable } from "./read-table";

// Prisma cannot lock rows, or search the text of a JSON column. A room can name someone who has no seat:
// one who chatted and left, was removed, or asks for a seat. Only reading it finds those.

const ROOMS_A_SEARCH = 300;
const TABLES_A_BATCH = 10;

const ownTables = new Statement(
  (userId: string) => sql`
    SELECT id FROM "GameTable" WHERE room IS NOT NULL AND id IN (
      SELECT "tableId" FROM "Seat" WHERE "userId" = ${userId}
      UNION SELECT id FROM "GameTable" WHERE "ownerId" = ${userId} OR "facilitatorId" = ${userId}
      UNION SELECT id FROM "GameTable" WHERE "finishedAt" IS NULL AND strpos(room::text, ${userId}) > 0
    )`,
  { id: "text" },
);

const nextRooms = new Statement(
  ({ userId, after }: { userId: string; after: string }) => sql`
    SELECT id, coalesce(strpos(room::text, ${userId}) > 0, false) AS named
    FROM "GameTable" WHERE id > ${after} ORDER BY id LIMIT ${ROOMS_A_SEARCH}`,
  { id: "text", named: "bool" },
);

const lockLiveTables = new Statement(
  (ids: string[]) => sql`
    SELECT id FROM "GameTable" WHERE room IS NOT NULL AND id = ANY(${ids}::text[]) ORDER BY id FOR NO KEY UPDATE`,
  { id: "text" },
);

/** The live tables that a user sits at, opened or hosts, and the unfinished ones that name them at all. */
export async function tablesOf(db: Db, userId: string): Promise<string[]> {
  return (await ownTables.rows(db, userId)).map(({ id }) => id);
}

/** A few more of the site's rooms that name a user, and where to search on from: null after the last. */
export async function searchRooms(
  db: Db,
  userId: string,
  after: string,
): Promise<{ ids: string[]; last: string | null }> {
  const rooms = await nextRooms.rows(db, { userId, after });
  const ids = rooms.flatMap(({ id, named }) => (named ? id : [])).slice(0, TABLES_A_BATCH);
  return { ids, last: ids[TABLES_A_BATCH - 1] ?? rooms[ROOMS_A_SEARCH - 1]?.id ?? null };
}

/** One damaged table must not keep its player from signing in, or from deleting their account. */
function readIfSound(row: GameTable): LiveTable | null {
  try {
    return isLive(row) ? readTable(row) : null;
  } catch (error) {
    logFailure("a table could not be read", error, { table: row.id });
    return null;
  }
}

/** Changes those of these tables that are live, inside the caller's transaction. */
export async function changeTables(
  db: Db,
  ids: string[],
  now: number,
  edit: (draft: Draft) => void,
): Promise<void> {
  for (const { id } of await lockLiveTables.rows(db, ids)) {
    const table = readIfSound(await db.gameTable.findUniqueOrThrow({ where: { id } }));
    if (!table) continue;
    const draft = new Draft(table, now, newKey);
    edit(draft);
    applyConsequences(draft);
    await commitAlone(db, changeOf(draft));
  }
}
