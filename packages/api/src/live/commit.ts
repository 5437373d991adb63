import { checkVacancy, type Draft, nextDeadline, type Room, rulesOf, stageOf } from "@nightkeeper/table";
import { CHANNEL } from "../bus";
import { botsAsked } from "./bot-seats";

const iso = (instant: number | null): string | null =>
  instant === null ? null : new Date(instant).toISOString();
const seatRows = ({ members }: Room): object[] =>
  members.map(({ name, userId }, seat) => ({ seat, name, userId }));

/**
 * What a draft changes in the database. A null stands for a column that stays as it is.
 * Nothing here is spread: on Node 20, adding to a spread object makes a new hidden class every time.
 */
export function changeOf({ table, before, entries, now }: Draft): object {
  const { id, version, seq, room, state, clock } = table;
  const rules = rulesOf(table);
  const stage = stageOf(table);
  const ended = (stage === "over" || stage === "abandoned") && stageOf(before) !== stage;
  const started = before.state === null && state !== null;
  const seats = room === before.room ? null : seatRows(room);
  return {
    id,
    version,
    seq,
    clock,
    at: iso(now),
    rules: rules.version,
    snapshot: state === before.state ? null : state,
    room: room === before.room ? null : room,
    host: room.hostId,
    options: started ? room.options : null,
    starting: started ? room.members.length : null,
    ended,
    result: ended ? rules.result(state) : null,
    wake: iso(botsAsked(table) ? now : nextDeadline(table)),
    listed: room.listed && !room.locked && stage === "lobby" && checkVacancy(table) === null,
    // A list of tables shows when each was last played at, and must not tell of a secret move.
    active: stage === "lobby" || ended || clock.asked.join() !== before.clock.asked.join(),
    moves: entries.map(({ id, prompt, actor, move, events }, index) => ({
      seq: before.seq + index + 1,
      id,
      prompt,
      actor,
      move,
      events,
    })),
    seats: seats && JSON.stringify(seats) !== JSON.stringify(seatRows(before.room)) ? seats : null,
  };
}

/** Rows are locked in order, so that two processes' batches cannot deadlock. */
export const COMMIT = {
  name: "commit-live-tables",
  text: `
  WITH c AS (
    SELECT * FROM json_to_recordset($1::text::json) AS c(
      id text, version int, seq int, clock json, at timestamptz, rules int, snapshot json, room json, host text,
      options jsonb, starting int, ended bool, result jsonb, wake timestamptz, listed bool, active bool, moves json,
      seats json)
  ), locked AS MATERIALIZED (
    SELECT id FROM "GameTable" WHERE id = ANY(ARRAY(SELECT id FROM c)) ORDER BY id FOR NO KEY UPDATE
  ), advanced AS (
    UPDATE "GameTable" t
    SET version = c.version, seq = c.seq, clock = c.clock, "wakeAt" = c.wake,
      snapshot = coalesce(c.snapshot, t.snapshot), room = coalesce(c.room, t.room),
      "facilitatorId" = CASE WHEN c.room IS NULL THEN t."facilitatorId" ELSE (SELECT id FROM "User" WHERE id = c.host) END,
      "rulesVersion" = CASE WHEN c.snapshot IS NULL THEN t."rulesVersion" ELSE c.rules END,
      options = coalesce(c.options, t.options), result = coalesce(c.result, t.result),
      "startingSeats" = coalesce(c.starting, t."startingSeats"),
      "createdAt" = CASE WHEN c.starting IS NULL THEN t."createdAt" ELSE c.at END,
      "updatedAt" = CASE WHEN c.active THEN c.at ELSE t."updatedAt" END,
      "finishedAt" = CASE WHEN c.ended THEN c.at ELSE t."finishedAt" END,
      "fileAt" = CASE WHEN c.ended THEN now() ELSE t."fileAt" END,
      "listedAt" = CASE WHEN c.listed THEN c.at END
    FROM c
    WHERE t.id = ANY(ARRAY(SELECT id FROM locked)) AND t.id = c.id AND t.version = c.version - 1
    RETURNING t.id, t.version, c.at, c.rules, c.moves, c.seats
  ), logged AS (
    INSERT INTO "Move" ("tableId", seq, id, prompt, actor, move, events, "rulesVersion", at)
    SELECT a.id, m.seq, m.id, m.prompt, m.actor, m.move, m.events, a.rules, a.at
    FROM advanced a, json_to_recordset(a.moves) AS m(seq int, id text, prompt text, actor text, move json, events json)
  ), seated AS (
    INSERT INTO "Seat" ("tableId", seat, name, "userId")
    SELECT a.id, s.seat, s.name, s."userId" FROM advanced a, json_to_recordset(a.seats) AS s(seat int, name text, "userId" text)
    ON CONFLICT ("tableId", seat) DO UPDATE SET name = excluded.name, "userId" = excluded."userId"
  ), unseated AS (
    DELETE FROM "Seat" s USING advanced a
    WHERE a.seats IS NOT NULL AND s."tableId" = a.id AND s.seat >= json_array_length(a.seats)
  )
  SELECT array_agg(id) AS won, pg_notify('${CHANNEL}', string_agg(id || ':' || version, ' '))::text FROM advanced`,
};
