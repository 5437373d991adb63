import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { SeatMark } from "@/ui/SeatMark";
import { useVenue } from "../stage/venue";

/** An honour in words. */
export interface Award {
  title: string;
  /** What earned it. */
  fact: string;
  seats: Seat[];
}

const MOST_SHOWN = 3;

export function Honours({ awards, nameOf }: { awards: Award[]; nameOf(seat: Seat): string }): ReactNode {
  const t = useTranslations("common.final");
  const { onStage } = useVenue();
  if (awards.length === 0) return null;
  return (
    <ul aria-label={t("awards")} className={`flex gap-2 ${onStage ? "justify-center gap-4" : "flex-col"}`}>
      {awards.slice(0, MOST_SHOWN).map(({ title, fact, seats }, index) => (
        <li
          key={title}
          data-box
          style={{ animationDelay: `${600 + index * 400}ms` }}
          className={`parchment flex animate-pop items-center gap-3 rounded-xl px-3 py-1.5 text-left leading-tight ${onStage ? "w-100" : ""}`}
        >
          <span className="flex -space-x-3">
            {seats.map((seat) => (
              <SeatMark key={seat} seat={seat} className="size-[3em] ring-2 ring-ink" />
            ))}
          </span>
          <span className="min-w-0">
            <b className="block font-title text-[1.25em] text-blood">{title}</b>
            {/* On a television the same faces stand just above, over their names. */}
            <b className={onStage ? "sr-only" : "block"}>{seats.map(nameOf).join(", ")}</b>
            {fact}
          </span>
        </li>
      ))}
    </ul>
  );
}
