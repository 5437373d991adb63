import { sum } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { signed } from "@/i18n/numbers";
import { HoldToSee } from "@/ui/HoldToSee";
import { Cards } from "./Card";

/** A player's own point cards, face up only while a finger is down. */
export function HeldPoints({ values }: { values: number[] }): ReactNode {
  const t = useTranslations("lastNight");
  return (
    <HoldToSee
      label={t("holdToSee")}
      cover={
        <>
          <Cards faces={values.map(() => ({ kind: "back" }))} className="w-14" />
          <span className="h-6 w-full" />
        </>
      }
    >
      <Cards faces={values.map((value) => ({ kind: "points", value }))} className="w-14" />
      <span className="h-6 w-full font-bold">{t("total", { total: signed(sum(values)) })}</span>
    </HoldToSee>
  );
}
