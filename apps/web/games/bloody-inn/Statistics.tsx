import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Bar, Bars } from "@/features/history/Bars";
import type { StatisticsProps } from "@/features/history/game-views";

export function Statistics({ facts }: StatisticsProps): ReactNode {
  const t = useTranslations("bloodyInnStatistics");
  const { tracked } = facts;
  if (!tracked) return null;
  const bar = (
    source: "burial" | "annex" | "rent" | "roomService" | "bonus" | "cap" | "fine" | "wages",
  ): Bar => {
    const value = (facts[source] ?? 0) / tracked;
    return { label: t(`money.${source}`), value, text: `${value.toFixed(1)}F` };
  };
  const [income, losses] = [
    (["burial", "annex", "rent", "roomService", "bonus"] as const).map(bar),
    (["cap", "fine", "wages"] as const).map(bar),
  ];
  const full = Math.max(1, ...[...income, ...losses].map(({ value }) => value));
  return (
    <>
      <Bars title={t("income")} bars={income} full={full} />
      <Bars title={t("losses")} bars={losses} full={full} loss />
    </>
  );
}
