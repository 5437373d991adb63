import type { Seat } from "@nightkeeper/engine/core";
import type { Clash as Facts } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { Bubble } from "@/features/stage/Bubble";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import { StoryLines } from "./Story";

const CLASH_MS = 6000;

/** One at a time, in turn. Give it the number of claims as its key, and a new claim starts it again. */
export function Clashes({ clashes, nameOf }: { clashes: Facts[]; nameOf(seat: Seat): string }): ReactNode {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((before) => before + 1), CLASH_MS);
    return () => clearInterval(timer);
  }, []);
  const index = turns % clashes.length;
  const clash = clashes[index];
  return (
    clash && (
      <Clash
        key={index}
        clash={clash}
        nameOf={nameOf}
        note={clashes.length > 1 ? `${index + 1}/${clashes.length}` : ""}
      />
    )
  );
}

/** Claims that cannot all be true, side by side, and why not. */
function Clash({
  clash: { reason, statements },
  note,
  nameOf,
}: {
  clash: Facts;
  note: string;
  nameOf(seat: Seat): string;
}): ReactNode {
  const t = useTranslations("lastNightLive.clash");
  const few = statements.length <= 3;
  return (
    <section
      data-clash
      data-box
      className="flex animate-rise flex-col gap-1.5 rounded-2xl border-2 border-[#e0352b] bg-[#3a1411] px-3 py-1.5 stage:h-full stage:flex-row stage:items-center stage:gap-6 stage:px-5"
    >
      <p className="leading-tight stage:min-w-80 stage:flex-1">
        <b className="block font-title text-[1.3em] text-[#ffc9c0]">
          {t("title", { count: statements.length })}{" "}
          <span className="font-sans text-[0.77em] font-normal">{note}</span>
        </b>
        {t(reason)}
      </p>
      <ul className="flex flex-wrap items-center justify-center gap-[0.3em] stage:flex-nowrap">
        {statements.map(({ seat, kind, cards }, index) => (
          <li key={`${seat} ${kind} ${cards}`} className="flex min-w-0 items-center gap-[0.6em]">
            {index > 0 && few && <Icon name="clash" className="-mr-[0.15em] text-[1.4em] text-candle" />}
            <SeatMark seat={seat} className={few ? "size-[2.2em] stage:size-[3.4em]" : "size-[2em]"} />
            <span className="sr-only">{nameOf(seat)}</span>
            <Bubble seat={seat} tail="left">
              <StoryLines
                story={{ saw: [], placed: [], suspect: null, [kind]: cards }}
                nameOf={nameOf}
                wordless={!few}
                cards={few ? "text-[1.15em] stage:text-[1.6em]" : "text-[1.15em]"}
              />
            </Bubble>
          </li>
        ))}
      </ul>
    </section>
  );
}
