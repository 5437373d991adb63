import type { PrismaClient } from "@nightkeeper/db";
import { nameKey } from "@nightkeeper/engine/core";
import { newKey } from "../plumbing/secrets";
import { type Db, Statement, sql } from "../plumbing/sql";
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

export function regularOf(
  db: Db,
  ownerId: string,
  name: string,
): Promise<{ id: string; userId: string | null; claimKey: string }> {
  const identity = { ownerId, nameKey: nameKey(name) };
  return db.regular.upsert({
    where: { ownerId_nameKey: identity },
    create: { ...identity, id: newKey(), name, claimKey: newKey() },
    update: { name },
  });
}

/** A typed name reaches someone's history only through the link that they made themselves. */
export async function holdersByName(
  db: Db,
  ownerId: string,
  names: (string | null)[],
): Promise<Filed["holders"]> {
  const holders: Filed["holders"] = [];
  for (const name of names) {
    const regular = name === null ? null : await regularOf(db, ownerId, name);
    holders.push({ regularId: regular?.id ?? null, userId: regular?.userId ?? null });
  }
  return holders;
}

/** Stores a match whose names its owner typed, each with whoever has linked that name. */
export async function putOwnedMatch(
  db: Db,
  { id, ownerId, pool }: { id: string; ownerId: string; pool: string | null },
  record: MatchRecord,
  corrected = false,
): Promise<void> {
  const names = record.players.map(({ name }) => name);
  const holders = await holdersByName(db, ownerId, names);
  await putMatch(db, id, { record, filed: { id, ownerId, pool, holders }, corrected });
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
  const { pool, game } = (rows?.match.pool ? rows.match : old) ?? {};
  const from = Math.min(
    old?.finishedAt.getTime() ?? Number.POSITIVE_INFINITY,
    entry?.record.finishedAt ?? Number.POSITIVE_INFINITY,
  );
  if (pool && game) await rerate(db, pool, game, from);
}
