import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { HoldToSee } from "@/ui/HoldToSee";
import { Icon } from "@/ui/Icon";
import { type CardProps, RoleCard } from "./RoleCard";

type HeldProps = CardProps & { onSeen?(): void };

/** A card that lies face down in the middle of the screen. */
export function HeldCard({ onSeen = () => {}, ...card }: HeldProps): ReactNode {
  const t = useTranslations("mafia.card");
  const back = (
    <span className="grid h-88 w-full place-items-center rounded-2xl border border-[#3a342c] bg-black">
      <Icon name="moon" className="text-8xl text-[#2a251f]" />
    </span>
  );
  return (
    <HoldToSee
      label={t(card.side === "note" ? "holdNote" : "hold")}
      cover={back}
      onSeen={onSeen}
      className="mx-auto w-full max-w-sm border-none p-0!"
    >
      <RoleCard {...card} />
    </HoldToSee>
  );
}

/** A button under the thumb. The card comes up above it, and moves nothing. */
export function CardAtHand({ onSeen = () => {}, ...card }: HeldProps): ReactNode {
  const t = useTranslations("mafia.card");
  return (
    <HoldToSee
      label={t("hold")}
      cover={null}
      onSeen={onSeen}
      className="relative min-h-12 w-full justify-center gap-0! p-0!"
    >
      <span className="absolute inset-x-0 bottom-full mx-auto mb-2 max-w-sm">
        <RoleCard {...card} />
      </span>
    </HoldToSee>
  );
}
