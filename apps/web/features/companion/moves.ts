import type { TableHeader, WholeTable } from "@nightkeeper/api";
import {
  type GameTypes,
  isRefusal,
  type Refusal,
  type Rules,
  refuse,
  restore,
  submit,
} from "@nightkeeper/engine/core";
import { newId } from "@/lib/ids";
import { rpc } from "@/lib/rpc";
import { deviceTimeZone } from "@/lib/time-zone";
import { type CompanionRecord, changeRecord, readRecord } from "./record";

/** Makes a table on this device. The server hears of it at the first sync. */
export async function openTable<T extends GameTypes>(
  module: TableHeader["module"],
  rules: Rules<T>,
  options: T["options"],
  names: string[],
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
  };
  await changeRecord(table.id, () => ({
    format: 1,
    table,
    device: newId(),
    names,
    entries: [],
    state: rules.setup(options, table.seats, table.seed),
    rulesVersion: rules.version,
    result: null,
    synced: null,
    keys: null,
    blocked: null,
    stranded: [],
  }));
  return table.id;
}

export interface Entry<Move> {
  prompt: string;
  move: Move;
  /** All the names, when the move seats someone new. */
  names?: string[] | undefined;
}

/** Plays a move and stores it in one step, so the screen never shows what a reload would lose. */
export async function enterMove<T extends GameTypes>(
  id: string,
  rules: Rules<T>,
  { prompt, move, names }: Entry<T["move"]>,
): Promise<Refusal | null> {
  let refusal: Refusal | null = refuse("notNow");
  await changeRecord(id, (record) => {
    if (!record || record.blocked) return record;
    const state = restore(rules, record.state, record.rulesVersion);
    const outcome = submit(rules, state, "facilitator", { id: newId(), prompt, at: Date.now(), move });
    refusal = isRefusal(outcome) ? outcome : null;
    if (isRefusal(outcome)) return record;
    return {
      ...record,
      names: names ?? record.names,
      entries: [...record.entries, outcome.entry],
      state: outcome.state,
      rulesVersion: rules.version,
      result: rules.result(outcome.state),
    };
  });
  return refusal;
}

/** Makes this device the facilitator. Nothing entered here is dropped: it is sent on, or kept on show. */
export async function takeOver(id: string, rules: Rules, key: string | undefined): Promise<void> {
  const device = newId();
  const wasRefused = isRefusal((await readRecord(id))?.blocked);
  // tRPC takes a field of unknown type for an optional one.
  const whole = (await rpc.companion.takeOver.mutate({ id, key, device })) as WholeTable;
  await changeRecord(id, (local): CompanionRecord => {
    const standing = { device, synced: whole.entries.length, keys: whole.keys, blocked: null };
    const carriesOn = whole.entries.every((entry, index) => entry.id === local?.entries[index]?.id);
    if (local && carriesOn && !wasRefused) return { ...local, ...standing };

    const stored = new Set(whole.entries.map((entry) => entry.id));
    const stranded = [
      ...(local?.stranded ?? []),
      ...(local?.entries ?? []).filter((entry) => !stored.has(entry.id)),
    ];
    const { table, names, entries, state, rulesVersion } = whole;
    const result = rules.result(restore(rules, state, rulesVersion));
    return { format: 1, table, names, entries, state, rulesVersion, result, stranded, ...standing };
  });
}

export function dismissStranded(id: string, entryId: string): Promise<void> {
  return changeRecord(
    id,
    (record) => record && { ...record, stranded: record.stranded.filter((entry) => entry.id !== entryId) },
  );
}
