"use client";

import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { holdFonts } from "./hold-fonts";
import { Icon } from "./Icon";
import { Logo } from "./Logo";

export function Loading(): ReactNode {
  const t = useTranslations("common");
  useEffect(holdFonts, []);
  return (
    <main data-loading className="grid min-h-dvh place-content-center justify-items-center gap-3 text-muted">
      <Logo className="size-16" />
      {/* Fetches the sprite meanwhile, so that what comes next has its icons. */}
      <Icon name="candle" className="invisible absolute" />
      <h1 className="font-[system-ui] text-lg">{t("loading")}</h1>
    </main>
  );
}
