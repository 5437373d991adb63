import type { Seat, Standing } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { useSeatColour } from "@/ui/SeatMark";
import { CountUp } from "../stage/CountUp";
import { Figure } from "../stage/Figure";

interface Props {
  standings: Standing[];
  /** How many places have been told, counting from the last. */
  shown: number;
  counts: boolean;
  nameOf(seat: Seat): string;
  scoreOf(score: number): string;
  /** A few short words on how a score came about, where the columns are wide enough. */
  briefOf?: ((seat: Seat) => ReactNode) | undefined;
}

const MOST_WITH_ROOM = 6;

/** The winner in the middle, and the others outwards on lower steps. */
export function Podium({ standings, shown, counts, nameOf, scoreOf, briefOf }: Props): ReactNode {
  const t = useTranslations("common");
  const colourOf = useSeatColour();
  const roomy = standings.length <= MOST_WITH_ROOM;
  return (
    <ol
      aria-label={t("standings")}
      className={`flex h-full items-end justify-center border-b-4 border-line ${roomy ? "gap-3" : "gap-1"}`}
    >
      {standings.map(({ seat, place, score }, index) => {
        const order = index % 2 ? -index : index;
        const height = `${[13.5, 11.5, 10][place - 1] ?? 8.5}rem`;
        if (index < standings.length - shown)
          return (
            <li
              key={seat}
              aria-hidden="true"
              style={{ order }}
              className="grid h-24 w-48 place-items-center rounded-t-2xl border-2 border-b-0 border-dashed border-line text-5xl text-line"
            >
              <Icon name="unknown" />
            </li>
          );
        return (
          <li
            key={seat}
            data-box
            style={{ order }}
            className="flex w-48 min-w-0 animate-enter flex-col gap-1.5"
          >
            <Figure
              seat={seat}
              name={nameOf(seat)}
              size={!roomy ? "size-20" : place === 1 ? "size-36" : "size-28"}
              light={place === 1 ? "waited" : undefined}
            />
            <div
              style={{ height, borderColor: colourOf(seat) }}
              className={`flex flex-col items-center gap-1 rounded-t-2xl border-t-8 px-1 pt-1 text-center ${place === 1 ? "bg-[#54390f]" : "bg-raised"}`}
            >
              <span className={`flex items-center gap-x-3 font-bold ${roomy ? "" : "flex-col"}`}>
                <span className="relative grid size-12 place-items-center text-candle">
                  {place === 1 && <Icon name="laurels" className="absolute size-12" />}
                  {place}
                </span>
                <span
                  data-score
                  className={`whitespace-nowrap tabular-nums ${roomy ? "text-[2.6rem] leading-none" : "text-3xl"}`}
                >
                  <CountUp to={score} textOf={scoreOf} counts={counts} />
                </span>
              </span>
              {roomy && briefOf?.(seat)}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
