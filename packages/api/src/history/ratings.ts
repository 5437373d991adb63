import type { Prisma, Task } from "@nightkeeper/db";
import { itemAt, sum } from "@nightkeeper/engine/core";
import { rate, rating } from "openskill";
import { bradleyTerryFull } from "openskill/models";
import { z } from "zod";
import { type Db, Statement, sql } from "../plumbing/sql";
import { SITE_POOL } from "./record";

export interface Skill {
  mu: number;
  sigma: number;
}

/** Teammates who share a place are one side. The library's default model rates tied winners below third place; this one does not. */
export function rateMatch(priors: Skill[], places: number[], teams: (string | null)[] = []): Skill[] {
  const bySide = new Map<string | number, number[]>();
  for (const [seat, place] of places.entries()) {
    const side = teams[seat] ? `${place} ${teams[seat]}` : seat;
    bySide.set(side, [...(bySide.get(side) ?? []), seat]);
  }
  const sides = [...bySide.values()];
  // Sides of unequal size are taken to be balanced by the game, so each is as strong as its mean.
  const means = sides.map((seats) => {
    const mean = (field: keyof Skill): number =>
      sum(seats.map((seat) => itemAt(priors, seat)[field])) / seats.length;
    return { mu: mean("mu"), sigma: mean("sigma") };
  });
  const rated = rate(
    means.map((mean) => [mean]),
    { rank: sides.map((seats) => itemAt(places, itemAt(seats, 0))), model: bradleyTerryFull },
  ).flat();
  return priors.map((prior, seat) => {
    const side = sides.findIndex((seats) => seats.includes(seat));
    const [before, after] = [itemAt(means, side), itemAt(rated, side)];
    if (itemAt(sides, side).length === 1) return after;
    return { mu: prior.mu + after.mu - before.mu, sigma: (prior.sigma * after.sigma) / before.sigma };
  });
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

/** A pool's ratings for one game, from the match at this instant and id on. */
const scope = z.object({
  pool: z.string(),
  game: z.string(),
  at: z.number(),
  id: z.string(),
  /** Follows only this user's matches, taking each opponent as they stood at the time. */
  onlyUser: z.string().optional(),
});
type Scope = z.infer<typeof scope>;

const BATCH = 100;

const matchesIn = ({ pool, game, at, id, onlyUser }: Scope): Prisma.MatchWhereInput => ({
  pool,
  game,
  finishedAt: { gte: new Date(at) },
  NOT: { finishedAt: new Date(at), id: { lt: id } },
  ...(onlyUser && { placings: { some: { userId: onlyUser } } }),
});

// Prisma needs a query for each player.
const skillsBefore = new Statement(
  ({ pool, game, at, id, players }: Scope & { players: string[] }) => sql`
    SELECT player, mu, sigma FROM unnest(${players}::text[]) player, LATERAL (
      SELECT mu, sigma FROM "Placing"
      WHERE ${pool === SITE_POOL ? sql`"userId"` : sql`"regularId"`} = player AND pool = ${pool} AND game = ${game}
        AND ("finishedAt", "matchId") < (${new Date(at)}::timestamptz, ${id})
      ORDER BY "finishedAt" DESC, "matchId" DESC LIMIT 1
    ) last`,
  { player: "text", mu: "float8?", sigma: "float8?" },
);

const skillOf = (mu: number | null, sigma: number | null): Skill =>
  typeof mu === "number" && sigma ? { mu, sigma } : rating();

/** Rates the next matches in the order played. Resolves to what is left, if anything is. */
async function rateBatch(db: Db, from: Scope): Promise<Scope | null> {
  const { pool, onlyUser } = from;
  const column = pool === SITE_POOL ? "userId" : "regularId";
  const matches = await db.match.findMany({
    where: matchesIn(from),
    orderBy: [{ finishedAt: "asc" }, { id: "asc" }],
    take: BATCH + 1,
    select: {
      id: true,
      finishedAt: true,
      placings: {
        select: {
          matchId: true,
          seat: true,
          place: true,
          facts: true,
          team: true,
          userId: true,
          regularId: true,
          priorMu: true,
          priorSigma: true,
        },
      },
    },
  });
  const [next] = matches.splice(BATCH);
  const players = onlyUser
    ? [onlyUser]
    : [...new Set(matches.flatMap(({ placings }) => placings.flatMap((placing) => placing[column] ?? [])))];
  const current = new Map(players.map((player): [string, Skill] => [player, rating()]));
  for (const { player, mu, sigma } of await skillsBefore.rows(db, { ...from, players }))
    current.set(player, skillOf(mu, sigma));

  const rows: object[] = [];
  for (const { placings } of matches) {
    const priors = placings.map(
      (placing) => current.get(placing[column] ?? "") ?? skillOf(placing.priorMu, placing.priorSigma),
    );
    const skills = rateMatch(
      priors,
      placings.map(ratedPlace),
      placings.map(({ team }) => team),
    );
    for (const [index, { matchId, seat, [column]: player }] of placings.entries()) {
      const [prior, skill] = [priors[index], skills[index]];
      if (player && skill && current.has(player)) current.set(player, skill);
      rows.push({ matchId, seat, priorMu: prior?.mu, priorSigma: prior?.sigma, ...skill });
    }
  }
  await storeRatings.run(db, rows);
  return next ? { ...from, at: next.finishedAt.getTime(), id: next.id } : null;
}

/** Leaves ratings to a task. One that is under way in the same pool goes back as far as either needs. */
export async function rerateLater(db: Db, from: Scope): Promise<void> {
  const id = `ratings ${from.pool} ${from.game} ${from.onlyUser ?? ""}`;
  const underWay = await db.task.findUnique({ where: { id } });
  const state = underWay ? { ...from, at: Math.min(from.at, scope.parse(underWay.state).at), id: "" } : from;
  const update = { state, done: 0, total: await db.match.count({ where: matchesIn(state) }) };
  const create = { ...update, id, kind: "ratings", userId: from.onlyUser ?? from.pool };
  if (update.total > 0) await db.task.upsert({ where: { id }, create, update });
}

/** Works a pool's ratings out afresh from an instant on. All but the first batch is left to a task. */
export async function rerate(db: Db, pool: string, game: string, at: number): Promise<void> {
  const left = await rateBatch(db, { pool, game, at, id: "" });
  if (left) await rerateLater(db, left);
}

export async function ratingsStep(db: Db, task: Task): Promise<{ done: number; state: Scope } | null> {
  const state = await rateBatch(db, scope.parse(task.state));
  return state && { state, done: task.done + BATCH };
}
