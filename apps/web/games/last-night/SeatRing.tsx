import type { Seat } from "@nightkeeper/engine/core";
import type { Role } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { widthOf } from "@/i18n/text-width";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";
import { SeatMark } from "@/ui/SeatMark";
import { COUNT_STEP_MS } from "./show/beats";

export interface RingSeat {
  seat: Seat;
  name: string;
  /** A role that the whole table knows. */
  role?: Role | undefined;
  eliminated?: boolean | undefined;
  pointCards: number;
  /** On devices: what the seat is doing, where that is public. */
  note?: { icon: IconName; text: string } | undefined;
  /** The table is waiting for them. */
  waited?: boolean;
  mine?: boolean;
}

export interface SeatPicker {
  among: readonly (Seat | null)[];
  chosen: Seat | null | undefined;
  onChoose(seat: Seat): void;
}

interface Props {
  /** Clockwise. */
  seats: RingSeat[];
  /** The seats that a count touched, which light up in turn. */
  path?: Seat[] | undefined;
  marked?: Seat | null | undefined;
  picker?: SeatPicker | undefined;
  /** What lies in the middle of the table. */
  children?: ReactNode;
}

/** Places on the ring as percentages, clockwise from the top. Each keeps plates and the middle apart. */
const PLACES: Record<number, [number, number][]> = {
  3: [
    [50, 15],
    [83, 80],
    [17, 80],
  ],
  4: [
    [50, 15],
    [83.5, 50],
    [50, 87],
    [16.5, 50],
  ],
  5: [
    [50, 15],
    [83.5, 43],
    [72, 85],
    [28, 85],
    [16.5, 43],
  ],
  6: [
    [50, 14],
    [83.5, 32],
    [83.5, 68],
    [50, 88],
    [16.5, 68],
    [16.5, 32],
  ],
};

export function SeatRing({ seats, path = [], marked, picker, children }: Props): ReactNode {
  return (
    <div className="@container relative mx-auto aspect-4/3 w-full">
      <div className="absolute inset-x-[13%] inset-y-[12%] grid place-items-center rounded-[50%] border-[0.8cqw] border-[#4b3420] bg-[radial-gradient(#3a2512,#1e140c)] shadow-2xl shadow-black">
        <div className="flex w-[27cqw] flex-col items-center text-center text-[4cqw] leading-tight">
          {children}
        </div>
      </div>
      {seats.map((seat, index) => {
        const [left, top] = PLACES[seats.length]?.[index] ?? [];
        return (
          <div
            key={seat.seat}
            style={{ left: `${left}%`, top: `${top}%` }}
            className="absolute w-[33cqw] -translate-1/2"
          >
            <Plate {...seat} picker={picker} marked={marked === seat.seat} />
            <span aria-hidden="true" className="absolute -top-[3cqw] -left-[0.5cqw] flex flex-col gap-[1cqw]">
              {path.map((touched, step) =>
                touched === seat.seat ? (
                  <span
                    // biome-ignore lint/suspicious/noArrayIndexKey: the step of the count is its identity
                    key={step}
                    style={{ animationDelay: `${step * COUNT_STEP_MS}ms` }}
                    className="grid size-[6.5cqw] animate-pop place-items-center rounded-full bg-candle text-[4.2cqw] font-bold text-ink"
                  >
                    {step + 1}
                  </span>
                ) : null,
              )}
            </span>
          </div>
        );
      })}
    </div>
  );
}

function Plate({
  seat,
  name,
  role,
  eliminated,
  pointCards,
  note,
  waited,
  mine,
  marked,
  picker,
}: RingSeat & { marked: boolean; picker: SeatPicker | undefined }): ReactNode {
  const t = useTranslations("lastNight");
  const status = eliminated ? "eliminated" : (role ?? (marked ? "marked" : null));
  const look =
    marked && !eliminated
      ? "border-ember bg-blood text-white"
      : eliminated
        ? "border-line/60 bg-ground text-muted"
        : `bg-raised ${role === "police" ? "border-candle" : "border-line"}`;
  const className = `flex w-full flex-col items-center gap-[0.4cqw] rounded-[3cqw] border p-[0.8cqw] text-center leading-[1.1] shadow-lg shadow-black/50 ${look}`;
  const content = (
    <>
      <span className="flex items-center gap-[1.5cqw] text-[3.6cqw] whitespace-nowrap">
        <SeatMark
          seat={seat}
          className={`-mt-[2.5cqw] size-[12cqw] ${eliminated ? "brightness-50 grayscale" : waited ? "shadow-[0_0_2.5cqw_1cqw_#edbb5f]" : ""}`}
        />
        <span className="flex flex-col items-start gap-[0.4cqw] empty:hidden">
          {status && (
            <span className="flex items-center gap-[0.5cqw]">
              <Icon name={status === "marked" ? "kill" : status} />
              {t(`status.${status}`)}
            </span>
          )}
          {(note || pointCards > 0) && (
            <span className="flex gap-[1.2cqw]">
              {note && (
                <span role="img" aria-label={note.text} title={note.text} className="flex">
                  <Icon name={note.icon} />
                </span>
              )}
              {pointCards > 0 && (
                <span
                  role="img"
                  aria-label={t("pointCardCount", { count: pointCards })}
                  className="flex items-center gap-[0.5cqw]"
                >
                  <Icon name="points" />
                  {pointCards}
                </span>
              )}
            </span>
          )}
        </span>
      </span>
      <span
        className={`font-bold ${widthOf(name) > 10 ? "text-[3.5cqw]" : "text-[4.7cqw]"} ${eliminated ? "line-through" : mine ? "underline decoration-candle underline-offset-2" : ""}`}
      >
        {name}
      </span>
    </>
  );
  if (!picker?.among.includes(seat)) return <div className={className}>{content}</div>;
  return (
    <button
      type="button"
      aria-pressed={picker.chosen === seat}
      onClick={() => picker.onChoose(seat)}
      className={`${className} ring-[0.4cqw] ring-candle/70 transition aria-pressed:bg-parchment aria-pressed:text-ink aria-pressed:ring-[1cqw]`}
    >
      {content}
    </button>
  );
}
