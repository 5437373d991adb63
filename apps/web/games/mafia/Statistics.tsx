import { SIDES } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Bar, Bars } from "@/features/history/Bars";
import type { StatisticsProps } from "@/features/history/game-views";

/** Wins by role are among the charts that every game has. */
export function Statistics({ facts }: StatisticsProps): ReactNode {
  const t = useTranslations("mafiaStatistics");
  const share = (label: string, part = 0, whole = 0): Bar => ({
    label,
    value: whole && part / whole,
    text: whole ? t("share", { part, whole }) : "–",
  });
  const matches = (facts.citizensMatches ?? 0) + (facts.mafiaMatches ?? 0);
  if (matches === 0) return null;
  return (
    <Bars
      title={t("sides")}
      full={1}
      bars={[
        ...SIDES.map((side) => share(t(side), facts[`${side}Wins`], facts[`${side}Matches`])),
        share(t("survived"), facts.survived, matches),
      ]}
    />
  );
}
