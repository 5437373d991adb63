import { PORTRAITS, type Portrait, range } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Face } from "./Face";
import { Icon } from "./Icon";
import { Sheet } from "./Sheet";

interface Props {
  name: string;
  own: Portrait;
  /** Other people's. */
  taken: Portrait[];
  notice?: ReactNode;
  onPick(portrait: Portrait): void;
  onClose(): void;
}

export function PortraitSheet({ name, own, taken, notice, onPick, onClose }: Props): ReactNode {
  const t = useTranslations("portraits");
  const titles = t("titles").split(", ");
  return (
    <Sheet title={t("pick")} subject={name} notice={notice} onClose={onClose}>
      <div className="grid grid-cols-4 gap-1">
        {range(PORTRAITS).map((portrait) => (
          <button
            key={portrait}
            type="button"
            aria-pressed={portrait === own}
            aria-disabled={taken.includes(portrait)}
            onClick={() => !taken.includes(portrait) && onPick(portrait)}
            className="flex flex-col items-center gap-0.5 rounded-xl p-1 text-sm leading-tight aria-disabled:text-muted aria-disabled:*:opacity-25 aria-pressed:bg-parchment aria-pressed:text-ink"
          >
            <Face portrait={portrait} className="aspect-square w-full max-w-20" />
            {taken.includes(portrait) ? t("taken") : titles[portrait]}
          </button>
        ))}
      </div>
    </Sheet>
  );
}

/** A face in a list of players, which opens the choice of another. */
export function PortraitButton({
  name,
  portrait,
  onClick,
}: {
  name: string;
  portrait: Portrait;
  onClick(): void;
}): ReactNode {
  const t = useTranslations("portraits");
  return (
    <button
      type="button"
      aria-label={t("change", { name })}
      onClick={onClick}
      className="relative shrink-0 rounded-full"
    >
      <Face portrait={portrait} className="size-11" />
      <span className="absolute -right-1 -bottom-0.5 flex rounded-full bg-ground p-1 text-[0.6rem] text-candle">
        <Icon name="edit" />
      </span>
    </button>
  );
}
