import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { LIMITS } from "../../plumbing/limits";
import type { Db } from "../../plumbing/sql";

/** Refuses more tables, or more moves, to someone whose tables already hold all that one person may keep. */
export async function checkQuota(db: Db, ownerId: string, newTables: 0 | 1): Promise<Refusal | null> {
  const { _count, _sum } = await db.gameTable.aggregate({
    where: { ownerId },
    _count: true,
    _sum: { seq: true },
  });
  return _count + newTables > LIMITS.tablesAPerson || (_sum.seq ?? 0) >= LIMITS.movesAPerson
    ? refuse("storageFull", { tables: LIMITS.tablesAPerson, moves: LIMITS.movesAPerson })
    : null;
}
