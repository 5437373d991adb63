import type { Seat } from "@nightkeeper/engine/core";
import type { Lead } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import { Card, deckFace } from "../Card";

interface Props {
  leads: Lead[];
  /** In one row, where something else has the middle of the table. */
  small: boolean;
  nameOf(seat: Seat): string;
}

/** Each piece of evidence: ticked off once a pile has shown it, and until then with the faces of those who vouch for it. */
export function Evidence({ leads, small, nameOf }: Props): ReactNode {
  const t = useTranslations("lastNight.evidence");
  return (
    <ul
      aria-label={t("title")}
      className={`flex flex-wrap justify-center ${small ? "gap-1.5" : `gap-x-3 gap-y-1 ${leads.length === 4 ? "px-8" : ""}`}`}
    >
      {leads.map(({ card, proven, vouched }) => (
        <li key={card} className={`relative ${small ? "w-12" : "w-24"}`}>
          <Card face={deckFace(card)} className={`w-full ${proven ? "brightness-[0.35]" : ""}`} />
          {proven && (
            <Icon
              name="check"
              className={`absolute inset-x-0 mx-auto animate-pop text-[#93d39a] ${small ? "top-3 text-4xl" : "top-7 text-6xl"}`}
            />
          )}
          <span className="sr-only">
            {proven
              ? t("proven")
              : vouched.length > 0 &&
                t("vouched", { names: vouched.map(({ seat }) => nameOf(seat)).join(", ") })}
          </span>
          <span
            className={`relative grid auto-cols-[minmax(0,auto)] grid-flow-col justify-center ${small ? "-mt-2 h-7 *:size-7" : "-mt-4 h-11 *:size-11"}`}
          >
            {!proven &&
              vouched.map(({ seat }) => (
                <SeatMark
                  key={seat}
                  seat={seat}
                  className="animate-enter justify-self-center ring-2 ring-ground"
                />
              ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
