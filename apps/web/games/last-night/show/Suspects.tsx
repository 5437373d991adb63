import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Badge, Figure } from "@/features/stage/Figure";
import { Ring } from "@/features/stage/Ring";
import type { RingSeat } from "../SeatRing";
import { COUNT_STEP_MS } from "./beats";

interface Props {
  /** Clockwise. */
  seats: (RingSeat & { says?: ReactNode; discards?: number | null | undefined })[];
  /** The seats that a count touched, which are numbered in turn. */
  path?: Seat[] | undefined;
  marked?: Seat | null | undefined;
  /** What lies on the table. */
  children: ReactNode;
}

/** The ring of suspects, for a television. */
export function Suspects({ seats, path = [], marked, children }: Props): ReactNode {
  const t = useTranslations("lastNight");
  const places = seats.map(({ seat, name, role, eliminated, pointCards, note, waited, discards, says }) => {
    const status = eliminated ? "eliminated" : (role ?? (seat === marked ? "marked" : null));
    const step = path.lastIndexOf(seat);
    const figure = (
      <Figure
        key={seat}
        {...{ seat, name }}
        size="size-24"
        faded={eliminated}
        light={seat === marked && !eliminated ? "marked" : waited ? "waited" : undefined}
      >
        {note && <Badge at="topLeft" tone={waited ? "candle" : "dark"} icon={note.icon} label={note.text} />}
        {pointCards > 0 && (
          <Badge at="topRight" icon="points" label={t("pointCardCount", { count: pointCards })}>
            {pointCards}
          </Badge>
        )}
        {typeof discards === "number" && (
          <Badge at="left" icon="swap" label={t("discards", { count: discards })}>
            {discards}
          </Badge>
        )}
        {step >= 0 && (
          <b
            style={{ animationDelay: `${step * COUNT_STEP_MS}ms` }}
            className="absolute top-[34%] left-[92%] grid size-10 animate-pop place-items-center rounded-full bg-candle text-3xl text-ink"
          >
            {step + 1}
          </b>
        )}
        {status && (
          <Badge
            at="bottom"
            tone={status === "police" ? "candle" : status === "eliminated" ? "dark" : "blood"}
            icon={status === "marked" ? "kill" : status}
          >
            {t(`status.${status}`)}
          </Badge>
        )}
      </Figure>
    );
    return { seat, figure, says };
  });
  return (
    <Ring label={t("suspects")} places={places}>
      {children}
    </Ring>
  );
}
