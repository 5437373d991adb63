"use client";

import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LinkButton } from "@/ui/Button";
import { useUnsentPlays } from "../plays/unsent";

const PAGES = [
  ["tonight", "moon"],
  ["log", "quill"],
  ["pad", "pad"],
] as const;

/** The rest of the night: who is here, and any other game. */
export function AnyGame(): ReactNode {
  const t = useTranslations("home.anyGame");
  const titles = useTranslations("common.titles");
  const unsent = useUnsentPlays().length;
  return (
    <section className="panel grid content-center items-center gap-3 p-3 sm:p-4 md:gap-8 md:odd:col-span-2 md:odd:grid-cols-2">
      <div>
        <h2 className="text-xl sm:text-2xl">{t("title")}</h2>
        <p className="text-sm text-muted sm:text-base">
          {unsent > 0 ? t("unsent", { count: unsent }) : t("text")}
        </p>
      </div>
      <div className="grid grid-cols-3 gap-2">
        {PAGES.map(([page, icon]) => (
          <LinkButton
            key={page}
            href={`/${page}`}
            icon={icon}
            className="flex-col gap-0.5! px-1! text-sm *:text-xl"
          >
            {titles(page)}
          </LinkButton>
        ))}
      </div>
    </section>
  );
}
