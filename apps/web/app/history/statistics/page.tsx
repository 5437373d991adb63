import type { ReactNode } from "react";
import { StatisticsPage } from "@/features/history/statistics/StatisticsPage";
import { Translations } from "@/i18n/Translations";
import { titled } from "@/i18n/titled";
import { screenOfEachGame } from "@/server/game-pages";

export const generateMetadata = titled("statistics");

export default async function Route(): Promise<ReactNode> {
  const { views, namespaces } = await screenOfEachGame(({ statistics }) => statistics);
  return (
    <Translations of={["history", ...namespaces]}>
      <StatisticsPage views={views} />
    </Translations>
  );
}
