import type { PrismaClient } from "@nightkeeper/db";
import type { Filing } from "./filing";
import { shownRating } from "./ratings";
import { type Kind, SITE_POOL } from "./record";
import { boardRows, factTotals, progressPoints, rivalsOf } from "./statistics-queries";
import type { Tasks } from "./tasks";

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

/** Nothing here is a running total, so a correction can leave nothing stale. */
export class Statistics {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly filing: Filing,
    private readonly tasks: Tasks,
  ) {}

  async of(userId: string, game: string, kind: Kind): Promise<PlayerStatistics> {
    await this.filing.catchUp(userId);
    const [totals, wins, facts, rivals] = await Promise.all([
      this.prisma.placing.groupBy({
        by: ["kind"],
        where: { userId, game },
        _count: true,
        _max: { score: true },
        _avg: { score: true },
      }),
      this.prisma.placing.count({ where: { userId, game, kind, won: true } }),
      factTotals.rows(this.prisma, { userId, game, kind }),
      rivalsOf.rows(this.prisma, { userId, game, kind }),
    ]);
    const total = totals.find((row) => row.kind === kind);
    const [worst] = rivals.toSorted((a, b) => b.behind - b.ahead - (a.behind - a.ahead));
    return {
      plays: total?._count ?? 0,
      wins,
      best: total?._max.score ?? null,
      mean: total?._avg.score ?? null,
      rivals,
      kinds: Object.fromEntries(totals.map((row) => [row.kind, row._count])),
      facts: Object.fromEntries(facts.map(({ key, total }) => [key, total])),
      nemesis: worst && worst.behind > worst.ahead ? worst : null,
    };
  }

  /** One board for the site and one for each host, of the people whom the reader has most played with there. */
  async leaderboards(userId: string, game: string): Promise<Leaderboard[]> {
    await this.filing.catchUp(userId);
    const underWay = await this.tasks.reratings();
    const [rows, points] = await Promise.all([
      boardRows.rows(this.prisma, { userId, game }),
      progressPoints.rows(this.prisma, { userId, game }),
    ]);
    const pools = [...new Set(rows.map(({ pool }) => pool))].sort(
      (a, b) => Number(b === SITE_POOL) - Number(a === SITE_POOL),
    );
    const stale = underWay.filter((task) => task.userId === userId || pools.includes(task.userId));
    for (const { id } of stale) await this.tasks.finish(id);
    if (stale.length > 0) return this.leaderboards(userId, game);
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
