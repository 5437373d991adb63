import { range, sum } from "@nightkeeper/engine/core";
import { useFormatter, useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/ui/Button";

const SHADES = ["bg-ground", "bg-[#7a5a26]", "bg-[#b48a3f]", "bg-candle"];
const shadeOf = (plays: number): string | undefined =>
  SHADES[[0, 1, 3].filter((least) => plays > least).length];

/** A year of nights, a month to a row, so that it fits a phone. */
export function Calendar({ nights }: { nights: Record<string, number> }): ReactNode {
  const t = useTranslations("history.statistics");
  const format = useFormatter();
  const years = [...new Set(Object.keys(nights).map((night) => Number(night.slice(0, 4))))].sort();
  const [chosen, choose] = useState(0);
  const at = years.includes(chosen) ? years.indexOf(chosen) : years.length - 1;
  const year = years[at] ?? 0;
  const counts = Object.entries(nights).flatMap(([night, plays]) =>
    night.startsWith(`${year}-`) ? plays : [],
  );
  const told = t("calendarText", { nights: counts.length, plays: sum(counts) });
  return (
    <figure className="panel flex flex-col gap-2 p-3">
      <figcaption className="-my-2 flex items-center font-semibold">
        <span className="grow">{t("calendar")}</span>
        <IconButton
          icon="back"
          label={t("yearBefore")}
          disabled={at === 0}
          onClick={() => choose(years[at - 1] ?? year)}
        />
        <span className="tabular-nums">{year}</span>
        <IconButton
          icon="next"
          label={t("yearAfter")}
          disabled={at === years.length - 1}
          onClick={() => choose(years[at + 1] ?? year)}
          className="-mr-2"
        />
      </figcaption>
      <div
        role="img"
        aria-label={told}
        className="grid grid-cols-[auto_repeat(31,1fr)] items-center gap-x-px gap-y-0.5 sm:gap-x-0.5"
      >
        {range(12).flatMap((month) => [
          <span
            key={month}
            className="col-start-1 pr-1 text-[0.7rem] leading-none whitespace-nowrap text-muted"
          >
            {format.dateTime(Date.UTC(year, month), { month: "short", timeZone: "UTC" })}
          </span>,
          ...range(new Date(Date.UTC(year, month + 1, 0)).getUTCDate(), 1).map((day) => {
            const night = new Date(Date.UTC(year, month, day)).toISOString().slice(0, 10);
            const plays = nights[night] ?? 0;
            return (
              <span
                key={night}
                title={plays ? `${night}: ${plays}` : undefined}
                className={`h-3 rounded-xs ${shadeOf(plays)}`}
              />
            );
          }),
        ])}
      </div>
      <p className="text-sm text-muted">{told}</p>
    </figure>
  );
}
