import type { Seat } from "@nightkeeper/engine/core";
import type { ReactNode } from "react";
import { SeatMark, useSeatColour } from "@/ui/SeatMark";

export interface BenchPlace {
  seat: Seat;
  name: string;
  faded?: boolean | undefined;
  /** The finger is on them. */
  marked?: boolean | undefined;
  /** Goes on the portrait. */
  badge?: ReactNode;
  /** One short line under the name. */
  note?: ReactNode;
}

interface Props {
  label: string;
  places: BenchPlace[];
  /** The floor is unlit. */
  dark?: boolean;
  children: ReactNode;
}

/** Up to twelve players, clockwise down the right side and up the left, with the floor between them. It fills its box. */
export function Benches({ label, places, dark, children }: Props): ReactNode {
  const colourOf = useSeatColour();
  const rows = Math.ceil(places.length / 2);
  return (
    <div className="relative size-full">
      <ul
        aria-label={label}
        style={{ gridTemplateRows: `repeat(${rows}, minmax(0, 1fr))` }}
        className="grid size-full grid-cols-[21rem_21rem] justify-between"
      >
        {places.map(({ seat, name, faded, marked, badge, note }, index) => {
          const right = index < rows;
          return (
            <li
              key={seat}
              data-box
              style={{ gridColumn: right ? 2 : 1, gridRow: right ? index + 1 : 2 * rows - index }}
              className={`flex min-h-0 items-center gap-5 ${right ? "" : "flex-row-reverse text-right"}`}
            >
              <span
                className={`relative flex shrink-0 rounded-full transition-shadow duration-500 ${marked ? "shadow-[0_0_1.5em_0.5em_#e0352b99] ring-[0.25em] ring-[#e0352b]" : ""}`}
              >
                <SeatMark
                  seat={seat}
                  className={`transition duration-700 ${rows > 4 ? "size-19" : "size-26"} ${faded ? "brightness-50 grayscale" : ""}`}
                />
                {badge}
              </span>
              <span className={`flex min-w-0 flex-col gap-1 ${right ? "items-start" : "items-end"}`}>
                <b
                  style={faded ? {} : { color: colourOf(seat) }}
                  className="max-w-full leading-[1.15] text-muted"
                >
                  {name}
                </b>
                {note}
              </span>
            </li>
          );
        })}
      </ul>
      <div
        data-box
        className={`absolute inset-y-1 left-1/2 flex w-[32rem] -translate-x-1/2 flex-col items-center justify-center gap-4 rounded-[4rem] border-[0.5rem] px-6 py-3 text-center ${dark ? "border-[#12100d]" : "border-[#4b3420] bg-[radial-gradient(#3d2713,#1e140c)] shadow-2xl shadow-black"}`}
      >
        {children}
      </div>
    </div>
  );
}
