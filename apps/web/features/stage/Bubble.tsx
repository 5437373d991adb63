import type { Seat } from "@nightkeeper/engine/core";
import type { ReactNode } from "react";
import { useSeatColour } from "@/ui/SeatMark";

interface Props {
  seat: Seat;
  /** The side that its speaker is on. */
  tail: "left" | "right";
  className?: string;
  children: ReactNode;
}

/** What someone says, edged in their colour. */
export function Bubble({ seat, tail, className = "", children }: Props): ReactNode {
  const colour = useSeatColour()(seat);
  return (
    <div
      data-bubble
      style={{ borderColor: colour }}
      className={`relative min-w-0 animate-rise rounded-[0.7em] border-[0.15em] bg-raised px-[0.45em] py-[0.3em] ${className}`}
    >
      <span
        style={{ background: colour }}
        className={`absolute top-[0.7em] h-[0.9em] w-[0.65em] ${tail === "left" ? "right-full [clip-path:polygon(100%_0,100%_100%,0_50%)]" : "left-full [clip-path:polygon(0_0,0_100%,100%_50%)]"}`}
      />
      {children}
    </div>
  );
}
