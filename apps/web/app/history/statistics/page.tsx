import type { ReactNode } from "react";
import { StatisticsPage } from "@/features/history/StatisticsPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";

export const generateMetadata = titled("statistics");

export default function Route(): ReactNode {
  return (
    <Translations of={["history"]}>
      <StatisticsPage />
    </Translations>
  );
}
