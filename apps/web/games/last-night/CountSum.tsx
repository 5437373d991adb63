import type { Count } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** The count and how it came about, for the middle of the ring. */
export function CountSum({ count: { killCards, field, path } }: { count: Count }): ReactNode {
  const t = useTranslations("lastNight");
  return (
    <>
      <span className="text-[12cqw] leading-none font-bold text-candle">
        {field === "void" ? "–" : path.length}
      </span>
      <span>{t("killCards", { count: killCards })}</span>
      <span className="font-bold">{t(`fields.${field}`)}</span>
    </>
  );
}
