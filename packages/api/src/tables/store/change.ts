import type { LogEntry, MatchResult } from "@nightkeeper/engine/core";
import { CHANNEL } from "../../plumbing/bus";
import { Statement, sql } from "../../plumbing/sql";

/** An instant in ISO 8601. */
type Instant = string;

export const iso = (instant: number): Instant => new Date(instant).toISOString();

/** One step in the life of a table of either kind. What is left out stays as it is. */
export interface TableChange {
  id: string;
  /** One more than the version that it was made from. If the table has moved on since, it loses. */
  version: number;
  /** The companion's device, which must still be the writer. Null at a live table. */
  device: string | null;
  at: Instant;
  /** Whether lists of tables are to show it as played at just now. */
  active: boolean;
  /** The length of the log with these moves. */
  seq: number;
  moves: (Omit<LogEntry, "at"> & { seq: number; at: Instant })[];
  rulesVersion: number;
  snapshot?: unknown;
  /** All of them, in order. */
  seats?: { seat: number; name: string; userId: string | null }[] | undefined;
  /** Sets the next two, even to nothing, and has the history look at the table again. */
  refile: boolean;
  result?: MatchResult | null;
  finishedAt?: Instant | undefined;

  // The rest is a live table's.
  room?: object | undefined;
  /** Goes with the room. */
  hostId?: string | null;
  clock?: object;
  /** These two are set as the match begins. */
  options?: object | undefined;
  startingSeats?: number | undefined;
  /** These two are always set. */
  wakeAt?: Instant | undefined;
  listed?: boolean;
  /** Each is queued for all of its user's browsers that take notices, unless its key has been before. */
  notices?: { userId: string; kind: string; key: string; dueAt: Instant; expiresAt: Instant }[];
}

export const movesAfter = (seq: number, entries: LogEntry[]): TableChange["moves"] =>
  entries.map(({ id, prompt, actor, move, events, at }, index) => ({
    seq: seq + index + 1,
    id,
    prompt,
    actor,
    move,
    events,
    at: iso(at),
  }));

/**
 * Stores changes to different tables, and tells every process. Rows are locked in order, so that two
 * batches cannot deadlock. A move costs 1.0 ms of CPU with it, and 4.3 ms with a Prisma transaction for
 * each batch, which cannot keep up with 1,000 tables.
 */
export const commitChanges = new Statement(
  (changes: TableChange[]) => sql`
  WITH c AS (
    SELECT * FROM json_to_recordset(${JSON.stringify(changes)}::text::json) AS c(
      id text, version int, device text, at timestamptz, active bool, seq int, moves json, "rulesVersion" int,
      snapshot json, seats json, refile bool, result jsonb, "finishedAt" timestamptz,
      room json, "hostId" text, clock json, options jsonb, "startingSeats" int, "wakeAt" timestamptz, listed bool,
      notices json)
  ), locked AS MATERIALIZED (
    SELECT id FROM "GameTable" WHERE id = ANY(ARRAY(SELECT id FROM c)) ORDER BY id FOR NO KEY UPDATE
  ), advanced AS (
    UPDATE "GameTable" t
    SET version = c.version, seq = c.seq, "updatedAt" = CASE WHEN c.active THEN c.at ELSE t."updatedAt" END,
      snapshot = coalesce(c.snapshot, t.snapshot),
      "rulesVersion" = CASE WHEN c.snapshot IS NULL THEN t."rulesVersion" ELSE c."rulesVersion" END,
      result = CASE WHEN c.refile THEN c.result ELSE t.result END,
      "finishedAt" = CASE WHEN c.refile THEN c."finishedAt" ELSE t."finishedAt" END,
      "fileAt" = CASE WHEN c.refile THEN now() ELSE t."fileAt" END,
      room = coalesce(c.room, t.room), clock = coalesce(c.clock, t.clock),
      "facilitatorId" = CASE WHEN c.room IS NULL THEN t."facilitatorId" ELSE (SELECT id FROM "User" WHERE id = c."hostId") END,
      options = coalesce(c.options, t.options), "startingSeats" = coalesce(c."startingSeats", t."startingSeats"),
      "createdAt" = CASE WHEN c."startingSeats" IS NULL THEN t."createdAt" ELSE c.at END,
      "wakeAt" = c."wakeAt", "listedAt" = CASE WHEN c.listed THEN c.at END
    FROM c
    WHERE t.id = ANY(ARRAY(SELECT id FROM locked)) AND t.id = c.id
      AND t.version = c.version - 1 AND t.device IS NOT DISTINCT FROM c.device
    RETURNING t.id, t.version, c."rulesVersion", c.moves, c.seats, c.notices
  ), logged AS (
    INSERT INTO "Move" ("tableId", seq, id, prompt, actor, move, events, "rulesVersion", at)
    SELECT a.id, m.seq, m.id, m.prompt, m.actor, m.move, m.events, a."rulesVersion", m.at
    FROM advanced a, json_to_recordset(a.moves)
      AS m(seq int, id text, prompt text, actor text, move json, events json, at timestamptz)
  ), seated AS (
    INSERT INTO "Seat" ("tableId", seat, name, "userId")
    SELECT a.id, s.seat, s.name, s."userId" FROM advanced a, json_to_recordset(a.seats) AS s(seat int, name text, "userId" text)
    ON CONFLICT ("tableId", seat) DO UPDATE SET name = excluded.name, "userId" = excluded."userId"
  ), unseated AS (
    DELETE FROM "Seat" s USING advanced a
    WHERE a.seats IS NOT NULL AND s."tableId" = a.id AND s.seat >= json_array_length(a.seats)
  ), queued AS (
    INSERT INTO "Notice" ("subscriptionId", "tableId", key, "userId", kind, "dueAt", "expiresAt")
    SELECT s.id, a.id, n.key, n."userId", n.kind, n."dueAt", n."expiresAt"
    FROM advanced a, json_to_recordset(a.notices) AS n("userId" text, kind text, key text, "dueAt" timestamptz, "expiresAt" timestamptz)
    JOIN "PushSubscription" s ON s."userId" = n."userId"
    ON CONFLICT DO NOTHING
  )
  SELECT array_agg(id) AS won, pg_notify(${CHANNEL}, string_agg(id || ':' || version, ' '))::text AS notified FROM advanced`,
  { won: "text[]?", notified: "text" },
);
