import { faceOf, type InnView, isPeasant, rentDependsOnRank, rentOf } from "@nightkeeper/engine/bloody-inn";
import type { ReactNode } from "react";
import { GuestCard } from "../GuestCard";

interface Props {
  card: number;
  view: InnView;
  /** Pointed out by the coach or a hint. */
  lit?: boolean;
  pressed?: boolean;
  className?: string;
  onClick(): void;
}

export function TableCard({
  card,
  view: { options, rules },
  lit,
  pressed,
  className = "",
  onClick,
  ...rest
}: Props): ReactNode {
  const { name, rank } = faceOf(card);
  return (
    <button
      type="button"
      data-card={card}
      data-lit={lit || undefined}
      aria-pressed={pressed}
      onClick={onClick}
      className={`relative block shrink-0 scroll-mt-20 rounded-lg ring-candle ring-offset-2 ring-offset-ground aria-pressed:-translate-y-1 aria-pressed:ring-4 data-lit:animate-flicker data-lit:ring-4 ${className}`}
      {...rest}
    >
      <GuestCard
        name={name}
        palette={options.ruleSet}
        rent={rentDependsOnRank(rules) && !isPeasant(card) ? rentOf(rules, rank) : undefined}
      />
    </button>
  );
}
