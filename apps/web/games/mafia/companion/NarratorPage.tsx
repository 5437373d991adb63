"use client";

import { mafiaCompanion } from "@nightkeeper/engine/mafia";
import type { ReactNode } from "react";
import { CompanionRoute } from "@/features/companion/CompanionRoute";
import { Match } from "./Match";
import { Setup } from "./Setup";
import { MODULE } from "./table";

export function NarratorPage(): ReactNode {
  return (
    <CompanionRoute
      module={MODULE}
      rules={mafiaCompanion}
      setup={<Setup />}
      match={(record) => <Match record={record} />}
    />
  );
}
