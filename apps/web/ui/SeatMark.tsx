"use client";

import { PORTRAITS, type Portrait, type Seat } from "@nightkeeper/engine/core";
import { createContext, type ReactNode, useContext } from "react";
import { colourOf, Face } from "./Face";

/** By seat, the portraits at the table that is being shown. */
export const Portraits = createContext<readonly (Portrait | undefined)[]>([]);

function usePortraitOf(): (seat: Seat) => Portrait {
  const portraits = useContext(Portraits);
  return (seat) => portraits[seat] ?? seat % PORTRAITS;
}

export function useSeatColour(): (seat: Seat) => string {
  const portraitOf = usePortraitOf();
  return (seat) => colourOf(portraitOf(seat));
}

/** The face of whoever sits there. */
export function SeatMark({
  seat,
  className = "size-[1.75em]",
}: {
  seat: Seat;
  className?: string;
}): ReactNode {
  return <Face portrait={usePortraitOf()(seat)} className={className} />;
}
