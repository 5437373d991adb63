import { countOf } from "@nightkeeper/engine/core";
import { KILL } from "@nightkeeper/engine/last-night";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";

/** In a longer row, kill cards lie in one stack. */
const MOST_SPREAD = 4;

/** Cards as small as a line of text can hold. A sentence goes with them for a screen reader. */
export function Chips({ cards, className = "" }: { cards: number[]; className?: string }): ReactNode {
  const kills = countOf(cards, KILL);
  const stacked = cards.length > MOST_SPREAD && kills > 1;
  const shown = stacked ? [...cards.filter((card) => card !== KILL), KILL] : cards;
  return (
    <span aria-hidden="true" className={`flex min-w-0 gap-[0.12em] font-bold ${className}`}>
      {shown.map((card, index) => (
        <span
          // biome-ignore lint/suspicious/noArrayIndexKey: two cards may be alike
          key={index}
          className={`flex h-[1.55em] animate-turn items-center justify-center rounded-[0.2em] leading-none whitespace-nowrap ${card === KILL ? "bg-blood text-white" : "bg-parchment text-ink"} ${card === KILL && stacked ? "shrink-0 pr-[0.1em]" : "w-[1.25em] min-w-[0.7em]"}`}
        >
          {card === KILL ? <Icon name="kill" className="max-w-full text-[0.9em]" /> : card}
          {card === KILL && stacked && `×${kills}`}
        </span>
      ))}
    </span>
  );
}
