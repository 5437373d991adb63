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
  const size = mafia.length > 3 ? "size-16 stage:size-18" : "size-24 stage:size-28";
  return (
    <ul data-scene className="mx-auto flex w-full max-w-xs flex-col gap-3 stage:max-w-none">
      {mafia.map((seat) => {
        const hat = (
          <span
            className={`grid place-items-center rounded-full border-4 border-line bg-raised text-ember ${size}`}
          >
            <Icon name="mafia" className="size-3/5" />
          </span>
        );
        return (
          <li key={seat} className="flex items-center gap-4 text-left">
            <Turning turned={unmasked.includes(seat)} back={hat}>
              <SeatMark seat={seat} className={`ring-4 ring-[#e0352b] ${size}`} />
            </Turning>
            <span className="min-w-0 font-title text-2xl leading-tight stage:text-3xl">
              {unmasked.includes(seat) && nameOf(seat)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
