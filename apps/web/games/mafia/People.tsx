import { range, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import type { NameOf } from "./names";

interface Props {
  seats: number;
  living: Seat[];
  nameOf: NameOf;
  /** Nearly black, and no brighter where it is picked. */
  dark?: boolean;
  /** Without it nobody can be tapped. */
  onPick?: ((seat: Seat) => void) | undefined;
  /** The living, unless it says otherwise. */
  among?: Seat[];
  picked?: Seat | null | undefined;
  /** Goes in a corner. */
  markOf?(seat: Seat): ReactNode;
}

const TILE =
  "relative flex size-full min-h-19 flex-col items-center justify-center gap-0.5 rounded-xl border px-1 py-1 text-center leading-tight select-none wide:in-data-roomy:min-h-28";
const LOOKS = {
  light: "border-line/70 bg-panel aria-pressed:border-candle aria-pressed:bg-parchment aria-pressed:text-ink",
  dark: "border-[#1c1915] aria-pressed:border-[#7d7468]",
};

/** Everyone at the table, each always in the same place. Twelve fit a phone, and grow on a wide screen inside `data-roomy`. */
export function People({
  seats,
  living,
  nameOf,
  dark,
  onPick,
  among = living,
  picked,
  markOf,
}: Props): ReactNode {
  const t = useTranslations("mafia");
  return (
    <ul
      aria-label={t("people")}
      className={`grid w-full auto-rows-fr grid-cols-3 gap-1.5 ${seats > 6 ? "sm:grid-cols-4" : ""}`}
    >
      {range(seats).map((seat) => {
        const dead = !living.includes(seat);
        const shade = dead
          ? dark
            ? "brightness-15 grayscale"
            : "brightness-50 grayscale"
          : dark
            ? "brightness-40 grayscale"
            : "";
        const face = (
          <>
            <SeatMark
              seat={seat}
              className={`${seats > 9 ? "size-9 short:size-7" : "size-12"} wide:in-data-roomy:size-16 ${shade}`}
            />
            <span
              className={`line-clamp-2 max-w-full text-sm leading-4 font-semibold wide:in-data-roomy:text-lg wide:in-data-roomy:leading-tight ${dead ? "text-muted line-through" : ""}`}
            >
              {nameOf(seat)}
              {dead && <span className="sr-only"> {t("dead")}</span>}
            </span>
            <span className="absolute top-1 right-1 flex items-center gap-0.5">
              {dead && <Icon name="grave" className="text-muted" />}
              {picked === seat && <Icon name="check" />}
              {markOf?.(seat)}
            </span>
          </>
        );
        const look = `${TILE} ${LOOKS[dark ? "dark" : "light"]} ${seats > 9 ? "short:min-h-12 short:flex-row short:justify-start short:gap-1 short:text-left" : ""}`;
        return (
          <li key={seat}>
            {onPick && among.includes(seat) ? (
              <button
                type="button"
                data-seat={seat}
                aria-pressed={picked === undefined ? undefined : picked === seat}
                onClick={() => onPick(seat)}
                className={look}
              >
                {face}
              </button>
            ) : (
              <div className={`${look} ${onPick ? "border-transparent! bg-transparent!" : ""}`}>{face}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
