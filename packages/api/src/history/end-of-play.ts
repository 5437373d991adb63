import type { GameTable } from "@nightkeeper/db";
import { isRefusal } from "@nightkeeper/engine/core";
import type { Db } from "../plumbing/sql";
import { readLog } from "../tables/store/log";
import { moduleOf } from "../tables/store/rows";

/** A table that ends again within this time may have played on. Any later, it was being corrected. */
const ONE_SITTING_MS = 12 * 3_600_000;

/**
 * When play ended at a companion table: at its first result, unless that was undone and play went on.
 * It is read from the log, as a result and its correction can arrive in one sync.
 * Null when today's rules cannot follow the log.
 */
export async function endOfPlay(db: Db, table: GameTable): Promise<number | null> {
  const { rules, options, move: moveSchema, history } = moduleOf(table);
  const chosen = options.safeParse(table.options);
  if (!chosen.success) return null;
  const state = rules.setup(chosen.data, table.startingSeats, table.seed);
  let end: { at: number; rounds: number } | undefined;
  for (const { at, actor, move } of await readLog(db, table.id, table.seq)) {
    const parsed = moveSchema.safeParse(move);
    const wasOver = rules.result(state) !== null;
    if (!parsed.success || isRefusal(rules.step(state, actor, parsed.data))) return null;
    if (wasOver || rules.result(state) === null) continue;
    const rounds = history.rounds?.(state) ?? 0;
    if (!end || (rounds > end.rounds && at - end.at < ONE_SITTING_MS)) end = { at, rounds };
  }
  return end?.at ?? null;
}
