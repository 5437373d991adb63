import type { GameTable } from "@nightkeeper/db";
import { restore } from "@nightkeeper/engine/core";
import { DIGITAL, type DigitalId } from "@nightkeeper/engine/registry";
import { type LiveTable, readRoom, tableClock } from "@nightkeeper/table";

export function isLive<Row extends Pick<GameTable, "module" | "room">>(
  row: Row,
): row is Row & { module: DigitalId } {
  return row.module in DIGITAL && row.room !== null;
}

/** Throws for a row that is damaged, or from a later release. */
export function readTable(row: GameTable & { module: DigitalId }): LiveTable {
  const { id, module, code, seed, timeZone, version, seq, snapshot } = row;
  const state = snapshot === null ? null : restore(DIGITAL[module].rules, snapshot, row.rulesVersion);
  const [room, clock] = [readRoom(row.room), tableClock.parse(row.clock)];
  return { id, module, code, seed, timeZone, version, seq, state, room, clock };
}
