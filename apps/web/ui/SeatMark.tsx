import type { Seat } from "@nightkeeper/engine/core";
import type { ReactNode } from "react";

const COLOURS = ["#f0b64f", "#7fc4e8", "#f29aa8", "#93d39a", "#c6a8f0", "#e8e0cf"];

export const seatColour = (seat: Seat): string => COLOURS[seat % COLOURS.length] as string;

/** A seat's colour, with its number for those who cannot tell the colours apart. */
export function SeatMark({ seat }: { seat: Seat }): ReactNode {
  return (
    <span
      aria-hidden="true"
      style={{ background: seatColour(seat) }}
      className="inline-grid size-[1.5em] shrink-0 place-items-center rounded-full text-[0.85em] leading-none font-bold text-ink"
    >
      {seat + 1}
    </span>
  );
}
