"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "@/ui/Button";
import { useLastJoined } from "../companion/joined/last-joined";
import { isTonight } from "../roster/tonight";

/** The way back for someone who joined a real table tonight. */
export function BackToTable(): ReactNode {
  const t = useTranslations("home");
  const [joined] = useLastJoined();
  if (!joined || !isTonight(joined.at)) return null;
  return (
    <LinkButton href={joined.address} icon="phone" className="border-candle/60!">
      {t("backToTable", { code: joined.code })}
    </LinkButton>
  );
}
