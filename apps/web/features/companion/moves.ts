import type { TableHeader } from "@nightkeeper/api";
import { LIMITS } from "@nightkeeper/api/limits";
import {
  checkNames,
  type GameTypes,
  isRefusal,
  itemAt,
  namesForSeats,
  normalizeText,
  type Refusal,
  type Rules,
  range,
  refuse,
  restore,
  type Seat,
  submit,
} from "@nightkeeper/engine/core";
import { deviceTimeZone } from "@/device/time-zone";
import { newId } from "@/network/ids";
import { portraitsOfNames, rememberPortraits } from "./portraits";
import { type CompanionRecord, changeRecord, type OwnEntry, readRecords, type Timers } from "./record";
import { earlierTable } from "./sharing/earlier-table";
import { kindOf } from "./undo-targets";

/** Makes a table on this device. The server hears of it at the first sync. */
export async function openTable<T extends GameTypes>(
  module: TableHeader["module"],
  rules: Rules<T>,
  options: T["options"],
  names: string[],
  timers?: Timers,
): Promise<string> {
  const timeZone = deviceTimeZone();
  const table = {
    id: newId(),
    module,
    options,
    seats: names.length,
    seed: newId(),
    createdAt: Date.now(),
    timeZone,
    portraits: portraitsOfNames(names),
  };
  rememberPortraits(names, table.portraits);
  const after = earlierTable(await readRecords(), names, table.createdAt);
  await changeRecord(table.id, () => ({
    format: 1,
    table,
    device: newId(),
    names,
    renamed: [],
    entries: [],
    state: rules.setup(options, table.seats, table.seed),
    rulesVersion: rules.version,
    result: null,
    synced: null,
    keys: null,
    blocked: null,
    stranded: [],
    timers,
    after,
  }));
  return table.id;
}

/** Changes a table that this device runs, and stores it in one step, so the screen never shows what a reload would lose. */
export async function changeTable(
  id: string,
  change: (record: CompanionRecord) => CompanionRecord | Refusal,
): Promise<Refusal | null> {
  let refusal: Refusal | null = refuse("notNow");
  await changeRecord(id, (record) => {
    if (!record || record.blocked) return record;
    const changed = change(record);
    refusal = isRefusal(changed) ? changed : null;
    return isRefusal(changed) ? record : changed;
  });
  return refusal;
}

/** Names are checked here as the server will check them, so that it never refuses what was taken here. */
function withNames(record: CompanionRecord, typed: string[]): CompanionRecord | Refusal {
  const names = typed.map(normalizeText);
  const renamed = range(names.length).filter(
    (seat) => names[seat] !== record.names[seat] || record.renamed?.includes(seat),
  );
  return checkNames(names) ?? { ...record, names, renamed };
}

export interface Entry<Move> {
  /** For an entry that has been made before, in a log that was left behind. */
  id?: string;
  prompt: string;
  move: Move;
  /** All the names, when the move seats someone new. */
  names?: string[] | undefined;
  requested?: true;
}

export const promptOf = (record: CompanionRecord, rules: Rules): string =>
  itemAt(rules.prompts(restore(rules, record.state, record.rulesVersion)), 0).id;

export function withMove<T extends GameTypes>(
  record: CompanionRecord,
  rules: Rules<T>,
  { id = newId(), prompt, move, names = record.names, requested }: Entry<T["move"]>,
): CompanionRecord | Refusal {
  if (record.entries.length >= LIMITS.movesATable) return refuse("tableTooLong", { max: LIMITS.movesATable });
  const before = restore(rules, record.state, record.rulesVersion);
  const outcome = submit(rules, before, "facilitator", { id, prompt, at: Date.now(), move });
  if (isRefusal(outcome)) return outcome;
  const { state } = outcome;
  const seats = rules.seats(state);
  const entry: OwnEntry = {
    ...outcome.entry,
    ...(seats !== rules.seats(before) && { formerNames: record.names }),
    ...(requested && { requested }),
  };
  return withNames(
    {
      ...record,
      entries: [...record.entries, entry],
      state,
      rulesVersion: rules.version,
      result: rules.result(state),
    },
    namesForSeats(names, seats),
  );
}

export function enterMove<T extends GameTypes>(
  id: string,
  rules: Rules<T>,
  entry: Entry<T["move"]>,
): Promise<Refusal | null> {
  return changeTable(id, (record) => {
    // Phones' entries that slipped in under the finger do not void the tap. An Undo would fall on one of them.
    const answered = record.entries.findIndex(({ prompt }) => prompt === entry.prompt);
    const overtaken =
      answered >= 0 &&
      !kindOf(entry.move) &&
      record.entries.slice(answered).every(({ requested }) => requested);
    return withMove(record, rules, overtaken ? { ...entry, prompt: promptOf(record, rules) } : entry);
  });
}

/** Makes a phone's entry under its request's id, so that a request that comes twice is entered once. */
export function enterRequest(
  tableId: string,
  rules: Rules,
  { id, move, late }: { id: string; move?: unknown; late: boolean },
): Promise<Refusal | null> {
  return changeTable(tableId, (record) => {
    if (record.entries.some((entry) => entry.id === id)) return record;
    if (late) return refuse("didNotArrive");
    return withMove(record, rules, { id, move, prompt: promptOf(record, rules), requested: true });
  });
}

/** Mends names. The log speaks of seats, so this is no move, and Undo passes over it. */
export function renameSeats(
  id: string,
  rules: Rules,
  edited: ReadonlyMap<Seat, string>,
): Promise<Refusal | null> {
  return changeTable(id, (record) => {
    const names = namesForSeats(record.names, rules.seats(restore(rules, record.state, record.rulesVersion)));
    return withNames(
      record,
      names.map((name, seat) => edited.get(seat) ?? name),
    );
  });
}
