import { checkNames, type LogEntry } from "@nightkeeper/engine/core";
import { iso, movesAfter, type TableChange } from "../store/change";
import { moduleOf, resultOf, type TableWithSeats } from "../store/rows";
import type { SyncInput } from "./inputs";

/**
 * A name that the device has not edited may have been corrected in the history since. If the two
 * would give two seats one name, the device's stand, as its moves were made with them.
 */
export function agreeOnNames(stored: string[], { names, renamed }: SyncInput): string[] {
  if (!renamed) return names;
  const merged = names.map((name, seat) => (renamed.includes(seat) ? name : (stored[seat] ?? name)));
  return checkNames(merged) ? names : merged;
}

/** What a sync changes in the database. With no moves, that is only the names. */
export function changeOf(
  table: TableWithSeats,
  { entries, state, names }: { entries: LogEntry[]; state: unknown; names: string[] },
): TableChange {
  const { rules } = moduleOf(table);
  const last = entries.at(-1);
  const at = last?.at ?? table.updatedAt.getTime();
  const result = last ? rules.result(state) : resultOf(table);
  const sameNames =
    names.length === table.seats.length && table.seats.every(({ seat, name }) => name === names[seat]);
  return {
    id: table.id,
    version: table.version + 1,
    device: table.device,
    at: iso(at),
    active: true,
    seq: table.seq + entries.length,
    moves: movesAfter(table.seq, entries),
    rulesVersion: rules.version,
    snapshot: last && state,
    seats: sameNames ? undefined : names.map((name, seat) => ({ seat, name, userId: null })),
    // A result can be corrected or undone, and the history must hear of that too.
    refile: result !== null || table.result !== null,
    result,
    finishedAt: result ? iso(table.finishedAt?.getTime() ?? at) : undefined,
  };
}
