import type { GameTable, PrismaClient } from "@nightkeeper/db";
import { isRefusal, type LogEntry } from "@nightkeeper/engine/core";
import { sharingTheThread } from "../plumbing/batches";
import type { Db } from "../plumbing/sql";
import { readLog, readLongLog } from "../tables/store/log";
import { moduleOf } from "../tables/store/rows";

/** A table that ends again within this time may have played on. Any later, it was being corrected. */
const ONE_SITTING_MS = 12 * 3_600_000;

/**
 * When play ended at a companion table: at its first result, unless that was undone and play went on.
 * It is read from the log, as a result and its correction can arrive in one sync.
 * Null when today's rules cannot follow the log.
 */
async function endIn(log: LogEntry[], table: GameTable): Promise<number | null> {
  const { rules, options, move: moveSchema, history } = moduleOf(table);
  const chosen = options.safeParse(table.options);
  if (!chosen.success) return null;
  const state = rules.setup(chosen.data, table.startingSeats, table.seed);
  let end: { at: number; rounds: number } | undefined;
  const share = sharingTheThread();
  for (const { at, actor, move } of log) {
    await share();
    const parsed = moveSchema.safeParse(move);
    const wasOver = rules.result(state) !== null;
    if (!parsed.success || isRefusal(rules.step(state, actor, parsed.data))) return null;
    if (wasOver || rules.result(state) === null) continue;
    const rounds = history.rounds?.(state) ?? 0;
    if (!end || (rounds > end.rounds && at - end.at < ONE_SITTING_MS)) end = { at, rounds };
  }
  return end?.at ?? null;
}

/** When play ended, as of a log of `seq` moves. */
export interface KnownEnd {
  seq: number;
  at: number | null;
}

/** A longer log is too slow to replay inside a transaction. */
const SHORT_LOG = 300;

/** Asked before the transaction that files a table. Null where `endOfPlay` can be left to do the work. */
export async function foreseeEnd(prisma: PrismaClient, id: string): Promise<KnownEnd | null> {
  const table = await prisma.gameTable.findFirst({
    where: { id, seq: { gt: SHORT_LOG }, finishedAt: { not: null }, device: { not: null } },
  });
  return table && { seq: table.seq, at: await endIn(await readLongLog(prisma, id, table.seq), table) };
}

export async function endOfPlay(db: Db, table: GameTable, known: KnownEnd | null): Promise<number | null> {
  return known?.seq === table.seq ? known.at : endIn(await readLog(db, table.id, table.seq), table);
}
