import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@nightkeeper/db";
import { type LogEntry, restore } from "@nightkeeper/engine/core";
import { DIGITAL, type DigitalId } from "@nightkeeper/engine/registry";
import { CHANNEL } from "../bus";
import { readLog } from "../tables/log";
import { asJson } from "../tables/stored";
import { botsAsked } from "./bot-seats";
import { nextDeadline } from "./deadlines";
import type { Room } from "./room";
import { checkVacancy } from "./seating";
import { type Draft, rulesOf, stageOf, type Table, type TableClock } from "./table";

/** As many as one notification can name. */
const BATCH = 90;
/** A statement costs as much as several moves in it, and nobody feels this wait. */
const GATHER_MS = 8;

const iso = (instant: number | null): string | null =>
  instant === null ? null : new Date(instant).toISOString();
const seatRows = ({ members }: Room): object[] =>
  members.map(({ name, userId }, seat) => ({ seat, name, userId }));

/**
 * What a draft changes in the database. A null stands for a column that stays as it is.
 * Nothing here is spread: on Node 20, adding to a spread object makes a new hidden class every time.
 */
function changeOf({ table, before, entries, now }: Draft): object {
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
const COMMIT = {
  name: "commit-live-tables",
  text: `
  WITH c AS (
    SELECT * FROM json_to_recordset($1::text::json) AS c(
      id text, version int, seq int, clock json, at timestamptz, rules int, snapshot json, room json, options jsonb,
      starting int, ended bool, result jsonb, wake timestamptz, listed bool, active bool, moves json, seats json)
  ), locked AS MATERIALIZED (
    SELECT id FROM "GameTable" WHERE id = ANY(ARRAY(SELECT id FROM c)) ORDER BY id FOR NO KEY UPDATE
  ), advanced AS (
    UPDATE "GameTable" t
    SET version = c.version, seq = c.seq, clock = c.clock, "wakeAt" = c.wake,
      snapshot = coalesce(c.snapshot, t.snapshot), room = coalesce(c.room, t.room),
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

interface Waiting {
  id: string;
  change: object;
  resolve(won: boolean): void;
  reject(error: unknown): void;
}

/** Reads and writes live tables. Changes that arrive while one statement runs share the next. */
export class Store {
  readonly #waiting: Waiting[] = [];
  #writing = false;
  #busy = false;

  constructor(private readonly database: Database) {}

  /** False when the id or the code is taken. */
  async create(table: Table, ownerId: string, now: number): Promise<boolean> {
    const { id, module, code, seed, timeZone, room, clock } = table;
    const { count } = await this.database.prisma.gameTable.createMany({
      data: {
        ...{ id, module, code, seed, timeZone, ownerId },
        options: asJson(room.options),
        room: asJson(room),
        clock: asJson(clock),
        startingSeats: 0,
        rulesVersion: rulesOf(table).version,
        createdAt: new Date(now),
        updatedAt: new Date(now),
      },
      skipDuplicates: true,
    });
    return count > 0;
  }

  /** The table with the moves that `known` lacks, or null if there is no such table. */
  async read(id: string, known?: Table): Promise<{ table: Table; entries: LogEntry[] } | null> {
    const row = await this.database.prisma.gameTable.findUnique({ where: { id } });
    if (!row || !(row.module in DIGITAL) || row.room === null) return null;
    if (known?.version === row.version) return { table: known, entries: [] };
    const { code, seed, timeZone, version, seq, snapshot } = row;
    // Only this file writes these columns.
    const [module, room, clock] = [
      row.module as DigitalId,
      row.room as unknown as Room,
      row.clock as unknown as TableClock,
    ];
    const state = snapshot === null ? null : restore(DIGITAL[module].rules, snapshot, row.rulesVersion);
    const after = known?.seq ?? 0;
    return {
      table: { id, module, code, seed, timeZone, version, seq, state, room, clock },
      entries: seq > after ? await readLog(this.database.prisma, id, seq, after) : [],
    };
  }

  /** False means that another process changed the table first. */
  commit(draft: Draft): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ id: draft.table.id, change: changeOf(draft), resolve, reject });
      if (!this.#writing) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#writing = true;
    while (this.#waiting.length > 0) {
      // Moves that have already reached their sockets join this batch, and on a busy site those about to.
      await (this.#busy ? sleep(GATHER_MS) : new Promise(setImmediate));
      const batch = this.#waiting.splice(0, BATCH);
      await this.#settle(batch);
      this.#busy = batch.length + this.#waiting.length > 1 && this.#waiting.length < BATCH;
    }
    this.#writing = false;
  }

  async #settle(batch: Waiting[]): Promise<void> {
    try {
      const [row] = await this.database.prepared<{ won: string[] | null }>(COMMIT, [
        JSON.stringify(batch.map(({ change }) => change)),
      ]);
      const won = new Set(row?.won);
      for (const { id, resolve } of batch) resolve(won.has(id));
    } catch (error) {
      // One table's fault must not fail the others.
      if (batch.length > 1) await Promise.all(batch.map((one) => this.#settle([one])));
      else batch[0]?.reject(error);
    }
  }
}
