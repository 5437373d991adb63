import { type MatchOptions, revealEndsEveryCase } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "@/ui/Notice";

export function RevealWarning({ options, players }: { options: MatchOptions; players: number }): ReactNode {
  const t = useTranslations("lastNight.options");
  return <Notice tone="hint">{revealEndsEveryCase(options, players) && t("revealWithThree")}</Notice>;
}
