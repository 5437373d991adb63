import { Statement, sql } from "../plumbing/sql";
import { type Kind, SITE_POOL } from "./record";

// Each query starts from the reader's own rows and reaches the rest by key; `OFFSET 0` holds the planner to that.
// For 2,000 matches among 100,000, statistics take 35 ms and leaderboards 33. Through Prisma they take 87 and 674.

interface Asked {
  userId: string;
  game: string;
}

const RIVALS_SHOWN = 12;
const BOARD_ROWS = 30;
const PROGRESS_POINTS = 60;

export const factTotals = new Statement(
  ({ userId, game, kind }: Asked & { kind: Kind }) => sql`
        SELECT key, sum(value::int)::int AS total FROM "Placing", jsonb_each(facts)
        WHERE "userId" = ${userId} AND game = ${game} AND kind = ${kind} GROUP BY key`,
  { key: "text", total: "int4" },
);

export const rivalsOf = new Statement(
  ({ userId, game, kind }: Asked & { kind: Kind }) => sql`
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
  { name: "text", plays: "int4", ahead: "int4", behind: "int4" },
);

export const boardRows = new Statement(
  ({ userId, game }: Asked) => sql`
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
  { pool: "text", host: "text?", plays: "int4", mu: "float8", you: "bool", name: "text" },
);

export const progressPoints = new Statement(
  ({ userId, game }: Asked) => sql`
        SELECT pool, at, mu FROM (
          SELECT pool, "finishedAt" AS at, mu, row_number() OVER (PARTITION BY pool ORDER BY "finishedAt" DESC, "matchId" DESC) AS age
          FROM "Placing" WHERE "userId" = ${userId} AND game = ${game} AND pool IS NOT NULL
        ) p WHERE age <= ${PROGRESS_POINTS} ORDER BY age DESC`,
  { pool: "text", at: "timestamptz", mu: "float8" },
);
