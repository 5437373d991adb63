import type { GameTable, PrismaClient } from "@nightkeeper/db";
import { checkNames } from "@nightkeeper/engine/core";
import { renameInMatch } from "../history/table-names";
import { writeHistory } from "../history/writing";
import type { SyncInput } from "./inputs";

/**
 * A name that the device has not edited may have been corrected in the history since. If the two
 * would give two seats one name, the device's stand, as its moves were made with them.
 */
export function agreeOnNames(stored: string[], { names, renamed }: SyncInput): string[] {
  if (!renamed) return names;
  const merged = names.map((name, seat) => (renamed.includes(seat) ? name : (stored[seat] ?? name)));
  return checkNames(merged) ? names : merged;
}

/**
 * Stores edited names without a move, and marks a finished table to be filed again.
 * False means that the table has another writer or a longer log by now.
 */
export function renameSeats(
  prisma: PrismaClient,
  { id, ownerId, seq, device }: GameTable,
  seats: { seat: number; name: string }[],
): Promise<boolean> {
  // Filing that is under way would clear the mark without having read these names, so they take turns.
  return writeHistory(prisma, async (db) => {
    const held = await db.$queryRaw<unknown[]>`
      SELECT id FROM "GameTable" WHERE id = ${id} AND seq = ${seq} AND device = ${device} FOR NO KEY UPDATE`;
    if (held.length === 0) return false;
    await db.$executeRaw`
      WITH named AS (
        UPDATE "Seat" s SET name = n.name FROM jsonb_to_recordset(${JSON.stringify(seats)}::jsonb) AS n(seat int, name text)
        WHERE s."tableId" = ${id} AND s.seat = n.seat AND s.name <> n.name
        RETURNING s.seat
      )
      UPDATE "GameTable" SET "fileAt" = now() WHERE id = ${id} AND result IS NOT NULL AND EXISTS (SELECT FROM named)`;
    await renameInMatch(db, { id, ownerId }, seats);
    return true;
  });
}
