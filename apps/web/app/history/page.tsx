import type { ReactNode } from "react";
import { HistoryPage } from "@/features/history/HistoryPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("history");

export default function Route(): ReactNode {
  return (
    <Translations of={["history", "plays", "refusals"]}>
      <HistoryPage />
    </Translations>
  );
}
