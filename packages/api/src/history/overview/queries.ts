import type { Prisma } from "@nightkeeper/db";
import { Statement, sql } from "../../plumbing/sql";

// Prisma would bring every seat here to be counted. The embedded database takes as long to hand a row over as to add up a hundred.

export interface Subject {
  userId: string;
  /** One of the user's names, to be looked at in their place. */
  regularId: string | null;
}

export interface Selection extends Subject {
  /** With none, every game. */
  games: string[] | null;
  kinds: string[];
}

const seatsOf = ({ userId, regularId }: Subject): Prisma.Sql =>
  regularId ? sql`"regularId" = ${regularId}` : sql`"userId" = ${userId}`;

const selected = ({ games, kinds }: Selection): Prisma.Sql =>
  sql`kind = ANY(${kinds}::text[]) AND ${games ? sql`game = ANY(${games}::text[])` : sql`true`}`;

export const tallies = new Statement(
  (subject: Subject) => sql`
    SELECT game, kind, coalesce(contest, 'rivals') AS contest, count(*)::int AS plays, count(*) FILTER (WHERE won)::int AS wins,
      coalesce(sum(chance), 0) AS expected, count(score)::int AS scores, coalesce(sum(score), 0) AS total, min(score) AS lowest, max(score) AS highest
    FROM "Placing" WHERE ${seatsOf(subject)} GROUP BY game, kind, contest`,
  {
    ...{ game: "text", kind: "text", contest: "text", plays: "int4", wins: "int4", expected: "float8" },
    ...{ scores: "int4", total: "float8", lowest: "float8?", highest: "float8?" },
  },
);

/** Each play in the order played, as its night and one letter: W or L against rivals, w or l against the game, or a dash. */
export const timeline = new Statement(
  (selection: Selection) => sql`
    SELECT coalesce(string_agg(play, ''), '') AS plays FROM (
      SELECT night || CASE WHEN contest IS NULL THEN (CASE WHEN won THEN 'W' ELSE 'L' END)
        WHEN contest = 'together' THEN (CASE WHEN won THEN 'w' ELSE 'l' END) ELSE '-' END AS play
      FROM "Placing" WHERE ${seatsOf(selection)} AND ${selected(selection)} AND contest IS DISTINCT FROM 'ignored' ORDER BY "finishedAt", "matchId"
    ) ordered`,
  { plays: "text" },
);

export const latestSeats = new Statement(
  (selection: Selection & { limit: number }) => sql`
    SELECT "finishedAt", score, won, role FROM "Placing"
    WHERE ${seatsOf(selection)} AND ${selected(selection)} AND contest IS DISTINCT FROM 'ignored'
    ORDER BY "finishedAt" DESC, "matchId" DESC LIMIT ${selection.limit}`,
  { finishedAt: "timestamptz", score: "float8?", won: "bool", role: "text?" },
);

/** Everyone in the subject's latest matches, and for a host in those that they only ran. `matches` is how many were looked at. */
export const company = new Statement(
  (selection: Selection & { limit: number; rows: number }) => sql`
    WITH latest AS MATERIALIZED (
      SELECT id, max(place) AS place FROM (
        (SELECT "matchId" AS id, "finishedAt", place FROM "Placing" WHERE ${seatsOf(selection)} AND ${selected(selection)}
         ORDER BY "finishedAt" DESC, "matchId" DESC LIMIT ${selection.limit})
        UNION ALL
        (SELECT id, "finishedAt", NULL FROM "Match" WHERE "ownerId" = ${selection.userId} AND ${selection.regularId}::text IS NULL AND ${selected(selection)}
         ORDER BY "finishedAt" DESC, id DESC LIMIT ${selection.limit})
      ) mine GROUP BY id ORDER BY max("finishedAt") DESC, id DESC LIMIT ${selection.limit}
    ), people AS (
      SELECT max(o.name) AS name, max(o."userId") AS "userId", max(o."regularId") AS "regularId", max(o.portrait) AS portrait,
        count(*)::int AS plays, count(*) FILTER (WHERE o.won)::int AS wins, coalesce(sum(o.chance), 0) AS expected,
        count(*) FILTER (WHERE latest.place < o.place)::int AS ahead, count(*) FILTER (WHERE latest.place > o.place)::int AS behind
      FROM latest, LATERAL (
        SELECT name COLLATE "C", "userId" COLLATE "C", "regularId" COLLATE "C", portrait, won, chance, place FROM "Placing"
        WHERE "matchId" = latest.id AND contest IS NULL AND name IS NOT NULL OFFSET 0
      ) o GROUP BY coalesce(o."userId", o."regularId", o.name) ORDER BY 5 DESC, 6 DESC, 1 LIMIT ${selection.rows}
    )
    SELECT coalesce(own.name, (SELECT name FROM "User" WHERE id = people."userId" COLLATE "default"), people.name COLLATE "default") AS name,
      people."userId", own.id AS person, portrait, plays, wins, expected, ahead, behind, (SELECT count(*)::int FROM latest) AS matches
    FROM people LEFT JOIN "Regular" own ON own.id = people."regularId" COLLATE "default" AND own."ownerId" = ${selection.userId}
    ORDER BY plays DESC, wins DESC, 1`,
  {
    ...{ name: "text", userId: "text?", person: "text?", portrait: "int4?", plays: "int4", wins: "int4" },
    ...{ expected: "float8", ahead: "int4", behind: "int4", matches: "int4" },
  },
);
