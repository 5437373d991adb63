import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Bar, Bars } from "@/features/history/Bars";
import type { StatisticsProps } from "@/features/history/game-views";

export function Statistics({ facts }: StatisticsProps): ReactNode {
  const t = useTranslations("lastNightStatistics");
  const share = (label: string, part = 0, whole = 0): Bar => ({
    label,
    value: whole && part / whole,
    text: whole ? t("share", { part, whole }) : "–",
  });
  if (facts.policeCases === undefined) return null;
  return (
    <Bars
      title={t("roles")}
      full={1}
      bars={[
        ...(["police", "culprit", "witness"] as const).map((role) =>
          share(t(`as.${role}`), facts[`${role}Wins`], facts[`${role}Cases`]),
        ),
        share(t("accusations"), facts.rightAccusations, facts.accusations),
      ]}
    />
  );
}
