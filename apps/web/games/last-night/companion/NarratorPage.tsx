"use client";

import { type CompanionOptions, lastNightCompanion } from "@nightkeeper/engine/last-night";
import { type ReactNode, useState } from "react";
import { CompanionRoute, showTable } from "@/features/companion/CompanionRoute";
import { openTable } from "@/features/companion/moves";
import { Match } from "./Match";
import { tablePace } from "./preferences";
import { Setup } from "./Setup";

const MODULE = "last-night/companion";

export function NarratorPage(): ReactNode {
  const [introducing, setIntroducing] = useState(false);
  const start = async (options: CompanionOptions, names: string[], introduce: boolean): Promise<void> => {
    const id = await openTable(MODULE, lastNightCompanion, options, names, { ...tablePace.get() });
    setIntroducing(introduce);
    showTable(id);
  };
  return (
    <CompanionRoute
      module={MODULE}
      rules={lastNightCompanion}
      setup={<Setup onStart={start} />}
      match={(record) => <Match record={record} introducing={introducing} setIntroducing={setIntroducing} />}
    />
  );
}
