import type { Seat } from "@nightkeeper/engine/core";
import type { ReactNode } from "react";
import { Bubble } from "./Bubble";

export interface RingPlace {
  seat: Seat;
  figure: ReactNode;
  says?: ReactNode;
}

/** In rem: half the table's width at its widest, how far in it curves at the ends, and the room for one figure. */
const [TABLE, CURVE, FIGURE] = [12.25, 2.5, 12];

/**
 * The players clockwise round a table, down its right side and up its left, so that each has the outer edge for a bubble.
 * It fills the box that it is put in.
 */
export function Ring({
  label,
  places,
  children,
}: {
  label: string;
  places: RingPlace[];
  children: ReactNode;
}): ReactNode {
  const onRight = Math.ceil(places.length / 2);
  return (
    <div className="relative size-full">
      <div className="absolute inset-y-2 left-1/2 w-[31rem] -translate-x-1/2 rounded-[50%] border-[0.5rem] border-[#4b3420] bg-[radial-gradient(#3d2713,#1e140c)] shadow-2xl shadow-black" />
      <div className="absolute inset-y-0 left-1/2 flex w-[21rem] -translate-x-1/2 flex-col items-center justify-center gap-3 text-center">
        {children}
      </div>
      <ul aria-label={label}>
        {places.map(({ seat, figure, says }, index) => {
          const right = index < onRight;
          const rows = right ? onRight : places.length - onRight;
          const down = ((right ? index : places.length - 1 - index) + 0.5) / rows;
          const fromMiddle = TABLE - CURVE * (3 * (down - 0.5)) ** 2;
          return (
            <li
              key={seat}
              data-box
              style={{ top: `calc(${down * 100}% - 4.7rem)`, width: `calc(50% - ${fromMiddle}rem)` }}
              className={`absolute flex h-[9.6rem] items-start ${right ? "right-0" : "left-0 flex-row-reverse"}`}
            >
              <div style={{ width: `${FIGURE}rem` }} className="shrink-0">
                {figure}
              </div>
              {says && (
                <Bubble seat={seat} tail={right ? "left" : "right"}>
                  {says}
                </Bubble>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
