import type { TableHeader, TableKeys, TableSummary } from "@nightkeeper/api";
import type { LogEntry, MatchResult, Refusal } from "@nightkeeper/engine/core";
import { createStore, get, type UseStore, update, values } from "idb-keyval";

/** A companion table as its device keeps it. Stored by users' browsers, so its format only ever grows. */
export interface CompanionRecord {
  format: 1;
  table: TableHeader;
  /** The secret that makes this device the table's one writer. */
  device: string;
  names: string[];
  entries: LogEntry[];
  state: unknown;
  rulesVersion: number;
  result: MatchResult | null;
  /** How many entries the server has acknowledged; null until it knows of the table at all. */
  synced: number | null;
  keys: TableKeys | null;
  /** Why the server takes nothing more from this device. */
  blocked: "takenOver" | Refusal | null;
  /** Moves made here that the server's log went on without. They stay until someone decides. */
  stranded: LogEntry[];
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

export const readRecord = (id: string): Promise<CompanionRecord | undefined> => get(id, tables());

export const readRecords = async (): Promise<CompanionRecord[]> => (await values(tables())).filter(Boolean);

/** Reads, changes and writes in one transaction, so that two tabs cannot lose each other's moves. */
export async function changeRecord(
  id: string,
  change: (record: CompanionRecord | undefined) => CompanionRecord | undefined,
): Promise<void> {
  await update<CompanionRecord | undefined>(id, change, tables());
  notify();
  channel().postMessage(id);
}

export const isUnsent = ({ synced, entries }: CompanionRecord): boolean => synced !== entries.length;

export function summaryOf({ table, names, entries, result }: CompanionRecord): TableSummary {
  const { id, module, createdAt } = table;
  return { id, module, names, createdAt, updatedAt: entries.at(-1)?.at ?? createdAt, result };
}
