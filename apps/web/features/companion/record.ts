import type { TableHeader, TableKeys, TableSummary, WholeTable } from "@nightkeeper/api";
import {
  type GameTypes,
  type LogEntry,
  type MatchResult,
  type Refusal,
  range,
  type Seat,
} from "@nightkeeper/engine/core";
import type { CompanionId, ModuleTypes } from "@nightkeeper/engine/registry";
import { createStore, get, type UseStore, update, values } from "idb-keyval";

type Narration = NonNullable<WholeTable["narration"]>;
export type Timers = Narration["timers"];
/** With the instant, by this device's clock, at which so much was left. */
export type Countdown = NonNullable<Narration["countdown"]> & { at: number };

export interface OwnEntry<T extends GameTypes = GameTypes> extends LogEntry<T> {
  /** The names before this move, where it changed them. A seat that an undo frees can go to someone else. */
  formerNames?: string[];
  /** A player's phone asked for it. */
  requested?: true;
}

export interface LeftBehindEntry extends LogEntry {
  /** Whom its seats stood for. */
  names?: string[];
  /** How many entries its log had in common with the server's. */
  shared?: number;
  /** What an Undo took back, or a Redo brought back. */
  target?: { id: string; move: unknown; names: string[] } | undefined;
}

/** A companion table as its device keeps it. Stored by users' browsers, so its format only ever grows. */
export interface CompanionRecord<T extends GameTypes = GameTypes> {
  format: 1;
  table: TableHeader;
  /** The secret that makes this device the table's one writer. */
  device: string;
  names: string[];
  /** Seats whose names the server has yet to hear. */
  renamed?: Seat[];
  entries: OwnEntry<T>[];
  /** As `rulesVersion` left it: `restore` makes it a state of today's rules. */
  state: unknown;
  rulesVersion: number;
  result: MatchResult | null;
  /** How many entries the server has acknowledged; null until it knows of the table at all. */
  synced: number | null;
  keys: TableKeys | null;
  /** Why the server takes nothing more from this device. */
  blocked: "takenOver" | Refusal | null;
  /** Moves made here that the server's log went on without. They stay until someone decides. */
  stranded: LeftBehindEntry[];
  /** It was handed over, and its match goes into someone else's history. */
  borrowed?: boolean;
  /** How the table is narrated, which goes along to another device. */
  timers?: Timers | undefined;
  countdown?: Countdown | undefined;
  /** What phones and screens join it by, once it has been shared. */
  code?: string | null;
  /** The table that these people played before, until its code has been brought along. */
  after?: { id: string; device: string } | undefined;
}

/**
 * A record without `renamed` is from version 0.1.0, whose server refused moves that were sound.
 * It gets another try, and the names of any newcomers in its unsent moves count as unsent.
 */
function upgraded<Stored extends CompanionRecord | undefined>(record: Stored): Stored {
  if (!record || record.renamed) return record;
  const { names, table, blocked } = record;
  return {
    ...record,
    renamed: isUnsent(record) ? range(names.length).slice(table.seats) : [],
    blocked: blocked === "takenOver" ? blocked : null,
  };
}

let store: UseStore | undefined;
let otherTabs: BroadcastChannel | undefined;
const listeners = new Set<() => void>();

function tables(): UseStore {
  store ??= createStore("nightkeeper", "companion-tables");
  return store;
}

function notify(): void {
  for (const listener of listeners) listener();
}

function channel(): BroadcastChannel {
  otherTabs ??= Object.assign(new BroadcastChannel("companion-tables"), { onmessage: notify });
  return otherTabs;
}

export function subscribeToRecords(listener: () => void): () => void {
  channel();
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const readRecord = async (id: string): Promise<CompanionRecord | undefined> =>
  upgraded(await get<CompanionRecord>(id, tables()));

export const readRecords = async (): Promise<CompanionRecord[]> =>
  (await values<CompanionRecord>(tables())).filter(Boolean).map(upgraded);

/** Reads, changes and writes in one transaction, so that two tabs cannot lose each other's moves. */
export async function changeRecord(
  id: string,
  change: (record: CompanionRecord | undefined) => CompanionRecord | undefined,
): Promise<void> {
  await update<CompanionRecord | undefined>(id, (record) => change(upgraded(record)), tables());
  notify();
  channel().postMessage(id);
}

/** Without this, a browser that is short of space, or Safari after a week, may clear entries that are only here. */
export function askToKeepRecords(): void {
  // Plain HTTP has no `navigator.storage`, and a browser that says no is no reason not to play.
  navigator.storage?.persist?.().catch(() => {});
}

/** A record holds the moves and events of the module that it names. */
export const isRecordOf = <Id extends CompanionId>(
  record: CompanionRecord | null,
  module: Id,
): record is CompanionRecord<ModuleTypes[Id]> => record?.table.module === module;

export const isUnsent = ({ synced, entries, renamed = [] }: CompanionRecord): boolean =>
  synced !== entries.length || renamed.length > 0;

/** Edited names count as one entry, unless a move is taking them along. */
export function countUnsent({ synced, entries, renamed = [] }: CompanionRecord): number {
  return entries.length - (synced ?? 0) || Math.min(1, renamed.length);
}

export function summaryOf({ table, names, entries, result }: CompanionRecord): TableSummary {
  const { id, module, createdAt } = table;
  return { id, module, names, createdAt, updatedAt: entries.at(-1)?.at ?? createdAt, result };
}
