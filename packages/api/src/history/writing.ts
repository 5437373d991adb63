import type { PrismaClient } from "@nightkeeper/db";
import { type Db, Statement, sql } from "../plumbing/sql";
import { holdersByName } from "./people/holders";
import { rerate } from "./ratings";
import { type Filed, type MatchRecord, rowsOf } from "./record";

const HISTORY_LOCK = 72707370;

// Prisma has no locks.
const takeLock = new Statement((lock: number) => sql`SELECT pg_advisory_xact_lock(${lock})`);

/** Ratings follow the order of play, so writers to the history take turns, across processes too. */
export function writeHistory<Outcome>(
  prisma: PrismaClient,
  work: (db: Db) => Promise<Outcome>,
): Promise<Outcome> {
  return prisma.$transaction(
    async (db) => {
      await takeLock.run(db, HISTORY_LOCK);
      return work(db);
    },
    { maxWait: 30_000, timeout: 120_000 },
  );
}

/** Stores a match whose names its owner typed, each with whoever has linked that name. */
export async function putOwnedMatch(
  db: Db,
  filed: Omit<Filed, "holders"> & { ownerId: string },
  record: MatchRecord,
  corrected = false,
  typedAt?: number,
): Promise<void> {
  const names = record.players.map(({ name }) => name);
  const holders = await holdersByName(db, filed.ownerId, names, filed.id, typedAt);
  await putMatch(db, filed.id, { record, filed: { ...filed, holders }, corrected });
}

/** Stores, replaces or with null removes a match, and brings the ratings from then on up to date. */
export async function putMatch(
  db: Db,
  id: string,
  entry: {
    record: MatchRecord;
    filed: Filed;
    corrected?: boolean;
    shareKey?: string | null | undefined;
  } | null,
): Promise<void> {
  const old = await db.match.findUnique({ where: { id } });
  if (old) await db.match.delete({ where: { id } });
  const rows = entry && rowsOf(entry.record, entry.filed);
  if (rows) {
    await db.match.createMany({
      data: { ...rows.match, corrected: entry.corrected ?? false, shareKey: (old ?? entry).shareKey ?? null },
    });
    await db.placing.createMany({ data: rows.placings });
  }
  const from = Math.min(
    old?.finishedAt.getTime() ?? Number.POSITIVE_INFINITY,
    entry?.record.finishedAt ?? Number.POSITIVE_INFINITY,
  );
  const { pool, game } = rows?.match ?? {};
  if (pool && game) await rerate(db, pool, game, from);
  if (old?.pool && (old.pool !== pool || old.game !== game)) await rerate(db, old.pool, old.game, from);
}
