import {
  CARDS,
  type CardName,
  type CardType,
  COLOURS,
  type Colour,
  type RuleSet,
} from "@nightkeeper/engine/bloody-inn";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";

const INKS: Record<Colour, string> = {
  purple: "#63378a",
  green: "#25643a",
  blue: "#1f5590",
  yellow: "#7d5c00",
  red: "#a51f1b",
  grey: "#4d5259",
};

/** A type's icon is that of the action which it is good at. */
export const TYPE_ICONS: Record<CardType, IconName> = {
  artisan: "build",
  merchant: "bribe",
  clergy: "bury",
  police: "kill",
  noble: "noble",
  peasant: "bistro",
};

export const inkOf = (name: CardName, palette: RuleSet): string => INKS[COLOURS[palette][CARDS[name].type]];

export function useCardLabel(name: CardName): string {
  const t = useTranslations("bloodyInn");
  const { type, rank, pocket } = CARDS[name];
  return t("cardLabel", { name: t(`cards.${name}`), type: t(`types.${type}`), rank, pocket });
}

interface Props {
  name: CardName;
  /** Whose colours it wears. */
  palette: RuleSet;
  /** Shown where it differs from guest to guest. */
  rent?: number | undefined;
  className?: string;
}

/** Everything on it scales with its width, so one design serves a phone's hand and a television. */
export function GuestCard({ name, palette, rent, className = "" }: Props): ReactNode {
  const t = useTranslations("bloodyInn");
  const { type, rank, pocket } = CARDS[name];
  const ink = inkOf(name, palette);
  const title = t(`cards.${name}`);
  return (
    <span role="img" aria-label={useCardLabel(name)} className={`@container block ${className}`}>
      <span className="parchment flex aspect-[5/6.4] flex-col overflow-hidden rounded-[9cqw] text-center leading-none">
        <span
          style={{ background: ink }}
          className="flex items-center justify-between px-[7cqw] py-[3cqw] text-[21cqw] font-bold text-white"
        >
          {rank}
          <Icon name={TYPE_ICONS[type]} className="text-[18cqw]" />
        </span>
        <span style={{ color: ink }} className="grid min-h-0 grow place-items-center">
          <Icon name={name} className="text-[42cqw]" />
        </span>
        <span
          className={`${title.length > 12 ? "py-[1cqw] text-[12.5cqw]" : "text-[14.5cqw]"} font-bold tracking-tighter whitespace-nowrap`}
        >
          {title}
        </span>
        <span className="flex items-center justify-center gap-[7cqw] pt-[3cqw] pb-[5cqw] text-[15cqw] font-semibold whitespace-nowrap">
          <span>{pocket}F</span>
          {rent !== undefined && (
            <span className="flex items-center gap-[1cqw]">
              <Icon name="keys" className="text-[12cqw]" />
              {rent}
            </span>
          )}
        </span>
      </span>
    </span>
  );
}
