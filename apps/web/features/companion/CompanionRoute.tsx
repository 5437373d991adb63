"use client";

import { portraitsFor, type Rules } from "@nightkeeper/engine/core";
import type { CompanionId, ModuleTypes } from "@nightkeeper/engine/registry";
import { useSearchParams } from "next/navigation";
import { type ReactNode, useSyncExternalStore } from "react";
import { neverChanges } from "@/device/never-changes";
import { Loading } from "@/ui/Loading";
import { Portraits } from "@/ui/SeatMark";
import { type CompanionRecord, isRecordOf } from "./record";
import { TakeOver } from "./TakeOver";
import { useRecord } from "./useRecords";

interface Props<Id extends CompanionId> {
  module: Id;
  rules: Rules<ModuleTypes[Id]>;
  setup: ReactNode;
  match(record: CompanionRecord<ModuleTypes[Id]>): ReactNode;
}

/** Goes to a table without loading a page, which keeps sound unlocked and needs no network. */
export function showTable(id: string): void {
  history.pushState(null, "", `?table=${id}`);
  scrollTo(0, 0);
}

/** A companion's one page: set-up, or the table that `?table=` names. */
export function CompanionRoute<Id extends CompanionId>(props: Props<Id>): ReactNode {
  const rendered = useSearchParams().get("table");
  // Offline, the page comes from a cache and shows set-up whatever the address says. Hydration must match that.
  const id = useSyncExternalStore(
    neverChanges,
    () => new URLSearchParams(location.search).get("table"),
    () => (typeof document === "undefined" || document.querySelector("[data-loading]") ? rendered : null),
  );
  return id ? <KeptTable key={id} id={id} {...props} /> : props.setup;
}

function KeptTable<Id extends CompanionId>({
  id,
  module,
  rules,
  match,
}: Props<Id> & { id: string }): ReactNode {
  const record = useRecord(id);
  if (record === undefined) return <Loading />;
  if (isRecordOf(record, module) && !record.blocked)
    return (
      <Portraits value={portraitsFor(record.names.length, record.table.portraits)}>{match(record)}</Portraits>
    );
  return <TakeOver id={id} module={module} rules={rules} record={record} />;
}
