import type { GameTable } from "@nightkeeper/db";
import { type LogEntry, restore } from "@nightkeeper/engine/core";
import { DIGITAL, type DigitalId, isDigitalId } from "@nightkeeper/engine/registry";
import {
  type HomeEntry,
  homeEntry,
  type LiveTable,
  readRoom,
  type Stage,
  tableClock,
} from "@nightkeeper/table";
import { logFailure } from "../../plumbing/logger";
import type { Db } from "../../plumbing/sql";
import { readLog } from "../store/log";

export function isLive<Row extends Pick<GameTable, "module" | "room">>(
  row: Row,
): row is Row & { module: DigitalId } {
  return isDigitalId(row.module) && row.room !== null;
}

/** Throws for a row that is damaged, or from a later release. */
export function readTable(row: GameTable & { module: DigitalId }): LiveTable {
  const { id, module, code, seed, timeZone, version, seq, snapshot } = row;
  const state = snapshot === null ? null : restore(DIGITAL[module].rules, snapshot, row.rulesVersion);
  const [room, clock] = [readRoom(row.room), tableClock.parse(row.clock)];
  return { id, module, code, seed, timeZone, version, seq, state, room, clock };
}

export interface Loaded {
  table: LiveTable;
  entries: LogEntry[];
}

/** The table with the moves that `known` lacks, or null if there is no such table. */
export async function loadTable(db: Db, id: string, known?: LiveTable): Promise<Loaded | null> {
  const row = await db.gameTable.findUnique({ where: { id } });
  if (!row || !isLive(row)) return null;
  if (known?.version === row.version) return { table: known, entries: [] };
  const after = known?.seq ?? 0;
  return { table: readTable(row), entries: row.seq > after ? await readLog(db, id, row.seq, after) : [] };
}

type Row = Omit<GameTable, "snapshot">;

function stageOfRow({ startingSeats, finishedAt, result }: Row): Stage {
  if (finishedAt) return result === null ? "abandoned" : "over";
  return startingSeats === 0 ? "lobby" : "playing";
}

/** Null for a table that this user cannot open. */
export function liveEntry(row: Row, userId: string): HomeEntry | null {
  try {
    return homeEntry(readRoom(row.room), tableClock.parse(row.clock), stageOfRow(row), userId);
  } catch (error) {
    logFailure("a table could not be read", error, { table: row.id });
    return null;
  }
}
