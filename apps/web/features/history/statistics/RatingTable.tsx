import type { Leaderboard } from "@nightkeeper/api";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { deviceTimeZone } from "@/device/time-zone";
import { LineChart } from "@/ui/LineChart";

export function RatingTable({ board: { pool, host, rows, progress } }: { board: Leaderboard }): ReactNode {
  const t = useTranslations("history.statistics");
  const format = useFormatter();
  const title = t(`boards.${pool === "host" && host === null ? "guestHost" : pool}`, { host: host ?? "" });
  const timeZone = deviceTimeZone();
  return (
    <section className="flex flex-col gap-3">
      <table className="panel w-full border-separate border-spacing-x-3 border-spacing-y-1.5 text-left">
        <caption className="pb-1.5 text-left font-title text-xl">{title}</caption>
        <thead className="text-sm text-muted">
          <tr>
            <th scope="col" className="w-full font-normal">
              {t("player")}
            </th>
            <th scope="col" className="font-normal whitespace-nowrap">
              {t("plays")}
            </th>
            <th scope="col" className="font-normal whitespace-nowrap">
              {t("rating")}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, plays, rating, you }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two people may have one name
            <tr key={index} className={you ? "font-bold text-candle" : ""}>
              <td className="flex gap-1.5">
                <span className="shrink-0">{1 + rows.filter((row) => row.rating > rating).length}.</span>{" "}
                {name}
              </td>
              <td className="text-right whitespace-nowrap tabular-nums">{plays}</td>
              <td className="text-right font-bold whitespace-nowrap tabular-nums">{rating}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {progress.length > 1 && (
        <LineChart
          title={t("progress")}
          fromZero={false}
          labels={progress.map(({ at }) =>
            format.dateTime(at, { month: "numeric", day: "numeric", timeZone }),
          )}
          series={[{ name: t("rating"), values: progress.map(({ rating }) => rating) }]}
        />
      )}
    </section>
  );
}
