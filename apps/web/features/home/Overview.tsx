"use client";

import Link from "next/link";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useCatalogue } from "../catalogue/useCatalogue";

const CHIP =
  "flex min-h-11 grow flex-col items-center justify-center rounded-xl bg-panel px-1 leading-tight whitespace-nowrap hover:bg-raised md:flex-row md:gap-2";

/** All the games by how many they take, since the first screen has room for two tiles at most. */
export function Overview(): ReactNode {
  const t = useTranslations();
  const { ids, games } = useCatalogue();
  return (
    <nav aria-label={t("home.overview.title")} className="-my-1 flex flex-wrap gap-1 text-xs sm:text-base">
      {ids.map((id) => (
        <a key={id} href={`#${id}`} className={CHIP}>
          <b className="text-candle">{t("home.overview.players", games[id].players)}</b>
          {t(`games.${id}.name`)}
        </a>
      ))}
      <Link href="/tonight" prefetch={false} className={CHIP}>
        <b className="text-candle">{t("home.overview.night")}</b>
        {t("home.overview.nightHint")}
      </Link>
    </nav>
  );
}
