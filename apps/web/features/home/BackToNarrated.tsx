"use client";

import { useLocale, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "@/ui/Button";
import { isUnderWay, useGame } from "../scripts/play/kept-game";

/** The way back to a game that a script is narrating on this device. */
export function BackToNarrated(): ReactNode {
  const t = useTranslations("home");
  const locale = useLocale();
  const [game] = useGame();
  if (!isUnderWay(game)) return null;
  const { name } = game.script;
  return (
    <LinkButton href={`/narrator?game=${game.id}`} icon="moon" className="border-candle!">
      {[t("unfinished"), name[locale] || name.en || name.ko].filter(Boolean).join(": ")}
    </LinkButton>
  );
}
