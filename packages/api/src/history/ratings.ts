import type { Prisma } from "@nightkeeper/db";
import { rate, rating } from "openskill";
import { bradleyTerryFull } from "openskill/models";
import { type Db, Statement, sql } from "../plumbing/sql";
import { SITE_POOL } from "./record";

export interface Skill {
  mu: number;
  sigma: number;
}

/** The library's default model rates tied winners below third place. This one does not. */
export function rateMatch(priors: Skill[], places: number[]): Skill[] {
  return rate(
    priors.map((prior) => [prior]),
    { rank: places, model: bradleyTerryFull },
  ).flat();
}

/** As people read it: everyone starts on 1000. */
export const shownRating = (mu: number): number => Math.round(1000 + (mu - rating().mu) * 25);

/** Leaving must not be a way out of a loss, nor a bot a way to a win. */
function ratedPlace({ place, facts }: { place: number; facts: Prisma.JsonValue }): number {
  const replaced = typeof facts === "object" && facts !== null && "replaced" in facts;
  return replaced ? Number.MAX_SAFE_INTEGER : place;
}

// It stores the ratings of 1,000 matches in 0.14 s. Prisma needs an update for each row, and 3.6 s.
const storeRatings = new Statement(
  (rows: object[]) => sql`
    UPDATE "Placing" p SET "priorMu" = r."priorMu", "priorSigma" = r."priorSigma", mu = r.mu, sigma = r.sigma
    FROM json_to_recordset(${JSON.stringify(rows)}::json) AS r("matchId" text, seat int, "priorMu" float8, "priorSigma" float8, mu float8, sigma float8)
    WHERE p."matchId" = r."matchId" AND p.seat = r.seat`,
);

interface Scope {
  pool: string;
  game: string;
  from: Date;
  /** Follows only this user's matches, taking each opponent as they stood at the time. */
  onlyUser?: string;
}

/** Works a pool's ratings out afresh from an instant on, in the order played. */
export async function rerate(db: Db, { pool, game, from, onlyUser }: Scope): Promise<void> {
  const column = pool === SITE_POOL ? "userId" : "regularId";
  const matches = await db.match.findMany({
    where: {
      pool,
      game,
      finishedAt: { gte: from },
      ...(onlyUser && { placings: { some: { userId: onlyUser } } }),
    },
    orderBy: [{ finishedAt: "asc" }, { id: "asc" }],
    select: {
      placings: {
        select: {
          matchId: true,
          seat: true,
          place: true,
          facts: true,
          userId: true,
          regularId: true,
          priorMu: true,
          priorSigma: true,
        },
      },
    },
  });
  const skillOf = (mu?: number | null, sigma?: number | null): Skill =>
    typeof mu === "number" && sigma ? { mu, sigma } : rating();
  const current = new Map<string, Skill>();
  const lastBefore = async (player: string): Promise<Skill> => {
    const last = await db.placing.findFirst({
      where: { [column]: player, pool, game, finishedAt: { lt: from } },
      orderBy: [{ finishedAt: "desc" }, { matchId: "desc" }],
      select: { mu: true, sigma: true },
    });
    return skillOf(last?.mu, last?.sigma);
  };

  const rows: object[] = [];
  for (const { placings } of matches) {
    const priors: Skill[] = [];
    for (const placing of placings) {
      const player = placing[column];
      const followed = player !== null && (!onlyUser || player === onlyUser);
      priors.push(
        followed
          ? (current.get(player) ?? (await lastBefore(player)))
          : skillOf(placing.priorMu, placing.priorSigma),
      );
    }
    const skills = rateMatch(priors, placings.map(ratedPlace));
    for (const [index, { matchId, seat, [column]: player }] of placings.entries()) {
      const [prior, skill] = [priors[index], skills[index]];
      if (player && skill) current.set(player, skill);
      rows.push({ matchId, seat, priorMu: prior?.mu, priorSigma: prior?.sigma, ...skill });
    }
  }
  await storeRatings.run(db, rows);
}
