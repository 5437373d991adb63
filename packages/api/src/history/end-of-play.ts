import type { GameTable } from "@nightkeeper/db";
import type { LedgerView } from "@nightkeeper/engine/bloody-inn";
import { isRefusal } from "@nightkeeper/engine/core";
import type { CompanionView } from "@nightkeeper/engine/last-night";
import { COMPANIONS, type CompanionId } from "@nightkeeper/engine/registry";
import { readLog } from "../tables/log";
import type { Db } from "./writing";

/** A table that ends again within this time may have played on. Any later, it was being corrected. */
const ONE_SITTING_MS = 12 * 3_600_000;

/** How many days or cases a finished table has played. */
const ROUNDS: Record<CompanionId, (view: never) => number> = {
  "bloody-inn/ledger": ({ book }: LedgerView) => book.wealth.length,
  "bloody-inn/score-sheet": () => 0,
  "last-night/companion": ({ closedCases }: CompanionView) => closedCases.length,
};

/**
 * When play ended at a companion table: at its first result, unless that was undone and play went on.
 * It is read from the log, as a result and its correction can arrive in one sync.
 * Null when today's rules cannot follow the log.
 */
export async function endOfPlay(db: Db, table: GameTable): Promise<number | null> {
  // Only companion tables have no room, and the caller has checked that.
  const module = table.module as CompanionId;
  const { rules, options, move: moveSchema } = COMPANIONS[module];
  const chosen = options.safeParse(table.options);
  if (!chosen.success) return null;
  const state = rules.setup(chosen.data, table.startingSeats, table.seed);
  let end: { at: number; rounds: number } | undefined;
  for (const { at, actor, move } of await readLog(db, table.id, table.seq)) {
    const parsed = moveSchema.safeParse(move);
    const wasOver = rules.result(state) !== null;
    if (!parsed.success || isRefusal(rules.step(state, actor, parsed.data))) return null;
    if (wasOver || rules.result(state) === null) continue;
    // The module says which view its rules give.
    const rounds = ROUNDS[module](rules.view(state, "screen") as never);
    if (!end || (rounds > end.rounds && at - end.at < ONE_SITTING_MS)) end = { at, rounds };
  }
  return end?.at ?? null;
}
