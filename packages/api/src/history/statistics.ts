import type { PrismaClient } from "@nightkeeper/db";
import type { Filing } from "./filing";
import { shownRating } from "./ratings";
import { type Kind, SITE_POOL } from "./record";

export interface Rival {
  name: string;
  plays: number;
  ahead: number;
  behind: number;
}

export interface Leaderboard {
  pool: "site" | "own" | "host";
  host: string | null;
  rows: { name: string; rating: number; plays: number; you: boolean }[];
  /** The reader's rating after each of their latest matches there. */
  progress: { at: number; rating: number }[];
}

export interface PlayerStatistics {
  /** How many matches there are of each kind. The rest is about the kind that was asked for. */
  kinds: Partial<Record<Kind, number>>;
  plays: number;
  wins: number;
  best: number | null;
  mean: number | null;
  facts: Record<string, number>;
  rivals: Rival[];
  /** Whoever has finished ahead most often, net. */
  nemesis: Rival | null;
}

const RIVALS_SHOWN = 12;
const BOARD_ROWS = 30;
const PROGRESS_POINTS = 60;

/**
 * Nothing here is a running total, so a correction can leave nothing stale. Each query starts from the
 * reader's own rows and reaches the rest by key; `OFFSET 0` holds the planner to that.
 */
export class Statistics {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly filing: Filing,
  ) {}

  async of(userId: string, game: string, kind: Kind): Promise<PlayerStatistics> {
    await this.filing.catchUp(userId);
    const [totals, facts, rivals] = await Promise.all([
      this.prisma.$queryRaw<{ kind: Kind; plays: number; wins: number; best: number; mean: number }[]>`
        SELECT kind, count(*)::int AS plays, count(*) FILTER (WHERE won)::int AS wins, max(score) AS best, avg(score)::float8 AS mean
        FROM "Placing" WHERE "userId" = ${userId} AND game = ${game} GROUP BY kind`,
      this.prisma.$queryRaw<{ key: string; total: number }[]>`
        SELECT key, sum(value::int)::int AS total FROM "Placing", jsonb_each(facts)
        WHERE "userId" = ${userId} AND game = ${game} AND kind = ${kind} GROUP BY key`,
      this.prisma.$queryRaw<Rival[]>`
        WITH rivals AS (
          SELECT max(o."userId") AS "userId", max(o.name) AS name, count(*)::int AS plays,
            count(*) FILTER (WHERE p.place < o.place)::int AS ahead, count(*) FILTER (WHERE p.place > o.place)::int AS behind
          FROM "Placing" p, LATERAL (SELECT "userId", "regularId", name, place FROM "Placing" WHERE "matchId" = p."matchId" OFFSET 0) o
          WHERE p."userId" = ${userId} AND p.game = ${game} AND p.kind = ${kind} AND o."userId" IS DISTINCT FROM ${userId} AND o.name IS NOT NULL
          GROUP BY coalesce(o."userId", o."regularId", o.name) COLLATE "C"
        )
        SELECT coalesce((SELECT name FROM "User" WHERE id = r."userId"), r.name) AS name, plays, ahead, behind FROM (
          (SELECT * FROM rivals ORDER BY plays DESC, name LIMIT ${RIVALS_SHOWN})
          UNION (SELECT * FROM rivals ORDER BY behind - ahead DESC, plays DESC, name LIMIT 1)
        ) r ORDER BY plays DESC, name`,
    ]);
    const { plays = 0, wins = 0, best = null, mean = null } = totals.find((row) => row.kind === kind) ?? {};
    const [worst] = rivals.toSorted((a, b) => b.behind - b.ahead - (a.behind - a.ahead));
    return {
      ...{ plays, wins, best, mean, rivals },
      kinds: Object.fromEntries(totals.map((row) => [row.kind, row.plays])),
      facts: Object.fromEntries(facts.map(({ key, total }) => [key, total])),
      nemesis: worst && worst.behind > worst.ahead ? worst : null,
    };
  }

  /** One board for the site and one for each host, of the people whom the reader has most played with there. */
  async leaderboards(userId: string, game: string): Promise<Leaderboard[]> {
    await this.filing.catchUp(userId);
    const [rows, points] = await Promise.all([
      this.prisma.$queryRaw<
        { pool: string; host: string | null; name: string; mu: number; plays: number; you: boolean }[]
      >`
        WITH shared AS (
          SELECT "matchId" AS id FROM "Placing" WHERE "userId" = ${userId} AND game = ${game} AND pool IS NOT NULL
          UNION SELECT id FROM "Match" WHERE "ownerId" = ${userId} AND game = ${game} AND pool IS NOT NULL
        ), met AS (
          SELECT pool, player, count(*)::int AS plays, row_number() OVER (PARTITION BY pool ORDER BY count(*) DESC, player) AS nearness
          FROM shared, LATERAL (
            SELECT pool COLLATE "C" AS pool, (CASE WHEN pool = ${SITE_POOL} THEN "userId" ELSE "regularId" END) COLLATE "C" AS player
            FROM "Placing" WHERE "matchId" = shared.id OFFSET 0
          ) o WHERE player IS NOT NULL GROUP BY pool, player
        )
        SELECT met.pool, (SELECT name FROM "User" WHERE id = met.pool COLLATE "default") AS host, plays, mu, coalesce(latest."userId" = ${userId}, false) AS you,
          coalesce((SELECT name FROM "User" WHERE id = latest."userId" AND met.pool = ${SITE_POOL}), latest.name) AS name
        FROM met, LATERAL (
          (SELECT name, mu, "userId" FROM "Placing" p WHERE met.pool = ${SITE_POOL} AND "userId" = player COLLATE "default" AND p.pool = met.pool AND game = ${game} ORDER BY "finishedAt" DESC, "matchId" DESC LIMIT 1)
          UNION ALL
          (SELECT name, mu, "userId" FROM "Placing" p WHERE met.pool <> ${SITE_POOL} AND "regularId" = player COLLATE "default" AND p.pool = met.pool AND game = ${game} ORDER BY "finishedAt" DESC, "matchId" DESC LIMIT 1)
        ) latest WHERE nearness <= ${BOARD_ROWS} ORDER BY mu DESC, name`,
      this.prisma.$queryRaw<{ pool: string; at: Date; mu: number }[]>`
        SELECT pool, at, mu FROM (
          SELECT pool, "finishedAt" AS at, mu, row_number() OVER (PARTITION BY pool ORDER BY "finishedAt" DESC, "matchId" DESC) AS age
          FROM "Placing" WHERE "userId" = ${userId} AND game = ${game} AND pool IS NOT NULL
        ) p WHERE age <= ${PROGRESS_POINTS} ORDER BY age DESC`,
    ]);
    const pools = [...new Set(rows.map(({ pool }) => pool))].sort(
      (a, b) => Number(b === SITE_POOL) - Number(a === SITE_POOL),
    );
    return pools.map((pool) => ({
      pool: pool === SITE_POOL ? "site" : pool === userId ? "own" : "host",
      host: rows.find((row) => row.pool === pool)?.host ?? null,
      rows: rows
        .filter((row) => row.pool === pool)
        .map(({ name, mu, plays, you }) => ({ name, rating: shownRating(mu), plays, you })),
      progress: points
        .filter((point) => point.pool === pool)
        .map(({ at, mu }) => ({ at: at.getTime(), rating: shownRating(mu) })),
    }));
  }
}
