import type { Overview } from "@nightkeeper/api";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

/** The most played games as columns, and the largest square that fits under them. */
export function HIndex({ games, hIndex }: Pick<Overview, "games" | "hIndex">): ReactNode {
  const t = useTranslations("history.statistics");
  const [across, up] = [Math.max(12, hIndex * 3), Math.max(5, Math.ceil(hIndex * 1.4))];
  const next = hIndex + 1;
  const lacking = Array.from({ length: next }, (_, index) =>
    Math.max(0, next - (games[index]?.plays ?? 0)),
  ).reduce((all, each) => all + each);
  return (
    <figure className="panel flex flex-col gap-2 p-3">
      <figcaption className="flex justify-between font-semibold">
        {t("hIndex")} <span className="font-title text-3xl leading-none text-candle">{hIndex}</span>
      </figcaption>
      <svg aria-hidden="true" viewBox={`0 0 ${across} ${up}`} className="max-h-40 w-full">
        {[...games.slice(0, across).entries()].map(([index, { plays }]) => (
          <rect
            key={index}
            x={index + 0.08}
            y={up - plays}
            width={0.84}
            height={plays}
            className="fill-line"
          />
        ))}
        {[...games.slice(0, hIndex).keys()].map((index) => (
          <rect
            key={index}
            x={index + 0.08}
            y={up - hIndex}
            width={0.84}
            height={hIndex}
            className="fill-candle"
          />
        ))}
      </svg>
      <p className="text-sm text-muted">{t("hIndexText", { index: hIndex, lacking, next })}</p>
    </figure>
  );
}
