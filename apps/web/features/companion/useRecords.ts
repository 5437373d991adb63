import type { OwnTable } from "@nightkeeper/api";
import { useQuery } from "@tanstack/react-query";
import { startTransition, useEffect, useState } from "react";
import { queries } from "@/network/rpc";
import {
  type CompanionRecord,
  isUnsent,
  readRecord,
  readRecords,
  subscribeToRecords,
  summaryOf,
} from "./record";
import { keepTrying, syncUnsent } from "./sync";

/** Undefined while it is being read, and null when this device has no such table. */
export function useRecord(id: string): CompanionRecord | null | undefined {
  const [record, setRecord] = useState<CompanionRecord | null>();
  useEffect(() => {
    const read = (): Promise<CompanionRecord | null> =>
      readRecord(id).then(
        (found) => found ?? null,
        () => null,
      );
    // Drawing a whole table is slow on a phone, and a transition does it in slices.
    void read().then((first) => startTransition(() => setRecord(first)));
    return subscribeToRecords(() => void read().then(setRecord));
  }, [id]);
  return record;
}

export interface ListedTable extends OwnTable {
  unsent: boolean;
}

/** The user's tables, latest first: the server's list, with this device's word on those it runs. */
export function useMyTables(atFirst: OwnTable[] = []): ListedTable[] {
  const { data: stored = atFirst } = useQuery(queries.tables.mine.queryOptions());
  const [records, setRecords] = useState<CompanionRecord[]>([]);
  useEffect(() => {
    const read = (): void => void readRecords().then(setRecords, () => {});
    read();
    return subscribeToRecords(read);
  }, []);
  useEffect(() => keepTrying(syncUnsent), []);

  const tables = new Map(
    stored.map((table): [string, ListedTable] => [table.id, { ...table, unsent: false }]),
  );
  for (const record of records) {
    const local = { ...summaryOf(record), unsent: isUnsent(record), yourTurn: false, bots: [], live: null };
    const listed = tables.get(local.id);
    if (!listed || local.unsent || local.updatedAt > listed.updatedAt) tables.set(local.id, local);
  }
  return [...tables.values()].sort((a, b) => b.updatedAt - a.updatedAt);
}
