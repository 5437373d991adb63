import type { Portrait } from "@nightkeeper/engine/core";
import { createContext, type ReactNode, useContext, useMemo } from "react";
import { useWide } from "@/device/useWide";
import { Portraits } from "@/ui/SeatMark";

interface Place {
  /** A shared screen that is wide enough to be watched from across a room. */
  onStage: boolean;
  /** This device makes the table's sounds. */
  audible: boolean;
}

const PlaceContext = createContext<Place>({ onStage: false, audible: true });

export const useVenue = (): Place => useContext(PlaceContext);

interface Props {
  screen: boolean;
  audible: boolean;
  portraits: readonly Portrait[];
  children: ReactNode;
}

/** Tells the parts of the show who is at the table, and on what kind of device they are. */
export function Venue({ screen, audible, portraits, children }: Props): ReactNode {
  const onStage = useWide() && screen;
  const place = useMemo(() => ({ onStage, audible }), [onStage, audible]);
  return (
    <PlaceContext value={place}>
      <Portraits value={portraits}>{children}</Portraits>
    </PlaceContext>
  );
}
