import type { Seat, Standing } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import { CountUp } from "../stage/CountUp";

interface Props {
  standings: Standing[];
  /** How many places are face up, counting from the last. */
  shown?: number;
  /** Each score counts up as it is turned. */
  counts?: boolean;
  nameOf(seat: Seat): string;
  scoreOf(score: number): string;
  detailOf?: ((seat: Seat) => ReactNode) | undefined;
}

export function Standings({
  standings,
  shown = standings.length,
  counts = false,
  nameOf,
  scoreOf,
  detailOf,
}: Props): ReactNode {
  const t = useTranslations("common");
  return (
    <ol aria-label={t("standings")} className="flex flex-col gap-2">
      {standings.map(({ seat, place, score }, index) =>
        index < standings.length - shown ? (
          <li
            key={seat}
            aria-hidden="true"
            className="grid h-16 place-items-center rounded-2xl border border-dashed border-line text-2xl text-muted"
          >
            <Icon name="points" />
          </li>
        ) : (
          <li
            key={seat}
            className={`grid min-h-16 animate-rise grid-cols-[auto_auto_1fr_auto] content-center items-center gap-x-3 rounded-2xl border px-3 py-2 ${place === 1 ? "border-candle bg-[#3d2b12]" : "border-line/70 bg-panel"}`}
          >
            <span className="relative -mx-1.5 grid size-8 shrink-0 place-items-center font-bold text-candle">
              {place === 1 && <Icon name="laurels" className="absolute size-8" />}
              {place}
            </span>
            <SeatMark seat={seat} className="size-11" />
            <span className="text-lg leading-tight font-bold wide:text-2xl">{nameOf(seat)}</span>
            <span className="col-span-2 col-start-3 row-start-2 flex">{detailOf?.(seat)}</span>
            <span className="min-w-10 shrink-0 text-right text-2xl font-bold tabular-nums">
              <CountUp to={score} textOf={scoreOf} counts={counts} />
            </span>
          </li>
        ),
      )}
    </ol>
  );
}
