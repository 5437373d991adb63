import type { ReactNode } from "react";
import { Turning } from "@/features/stage/Reveal";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import type { NameOf } from "../names";
import type { Finale } from "./useFinale";

/** A hat for each of the mafia, which turns to a face. */
export function Unmasking({
  finale: { mafia, unmasked },
  nameOf,
}: {
  finale: Finale;
  nameOf: NameOf;
}): ReactNode {
  const few = mafia.length <= 2;
  const size = few ? "size-32 stage:size-44" : "size-20 stage:size-26";
  return (
    <ul data-scene className="flex flex-wrap justify-center gap-x-1 gap-y-2">
      {mafia.map((seat) => {
        const hat = (
          <span
            className={`grid place-items-center rounded-full border-4 border-line bg-raised text-ember ${size}`}
          >
            <Icon name="mafia" className="size-3/5" />
          </span>
        );
        return (
          <li
            key={seat}
            className={`flex flex-col items-center gap-2 text-center ${few ? "w-40 text-2xl stage:w-54 stage:text-3xl" : "w-26 font-bold stage:w-36"}`}
          >
            <Turning turned={unmasked.includes(seat)} back={hat}>
              <SeatMark seat={seat} className={`ring-4 ring-[#e0352b] ${size}`} />
            </Turning>
            <span className="min-h-[2.5em] max-w-full leading-[1.15]">
              {unmasked.includes(seat) && nameOf(seat)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
