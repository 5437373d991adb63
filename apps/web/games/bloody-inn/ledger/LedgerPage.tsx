"use client";

import { bloodyInnLedger, type LedgerOptions } from "@nightkeeper/engine/bloody-inn";
import type { ReactNode } from "react";
import { CompanionRoute, showTable } from "@/features/companion/CompanionRoute";
import { openTable } from "@/features/companion/moves";
import { Ledger } from "./Ledger";
import { Setup } from "./Setup";

const MODULE = "bloody-inn/ledger";

async function start(options: LedgerOptions, names: string[]): Promise<void> {
  showTable(await openTable(MODULE, bloodyInnLedger, { ...options, moneyOnly: true }, names));
}

export function LedgerPage(): ReactNode {
  return (
    <CompanionRoute
      module={MODULE}
      rules={bloodyInnLedger}
      setup={<Setup onStart={start} />}
      match={(record) => <Ledger record={record} onRematch={start} />}
    />
  );
}
