import type { ReactNode } from "react";
import { MatchDetails } from "@/features/history/MatchDetails";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("match");

export default function Route(): ReactNode {
  return (
    <Translations of={["bloodyInn", "bloodyInnLive", "history", "lastNight", "ledger", "refusals"]}>
      <MatchDetails />
    </Translations>
  );
}
