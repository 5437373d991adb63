import type { ReactNode } from "react";
import { LedgerPage } from "@/features/bloody-inn/ledger/LedgerPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("ledger");

export default function Route(): ReactNode {
  return (
    <Translations of={["bloodyInn", "companion", "correction", "cues", "ledger", "narrator", "refusals"]}>
      <LedgerPage />
    </Translations>
  );
}
