import { CARDS, type CardName, type RuleSet } from "@nightkeeper/engine/bloody-inn";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Drawing } from "@/ui/Drawing";
import { Icon } from "@/ui/Icon";
import { inkOf, TYPE_ICONS, useCardLabel } from "../GuestCard";

interface Props {
  name: CardName;
  palette: RuleSet;
}

/** A guest in a doorway, dressed in their type's colour, with their rank and the sign of what they would build. */
export function GuestAtDoor({ name, palette }: Props): ReactNode {
  const t = useTranslations("bloodyInn.cards");
  const { rank, pocket, type } = CARDS[name];
  const ink = inkOf(name, palette);
  return (
    <span role="img" aria-label={useCardLabel(name)} className="block w-full text-center">
      <span
        style={{ borderColor: ink }}
        className="parchment relative mx-auto block h-31 w-28 rounded-t-full border-4 border-b-0"
      >
        <Drawing
          sprite="bloody-inn"
          name={name}
          style={{ color: ink }}
          className="absolute bottom-0 size-26"
        />
        <b
          style={{ background: ink }}
          className="absolute -top-1 -left-2 grid size-9 place-items-center rounded-full text-2xl text-white ring-2 ring-parchment"
        >
          {rank}
        </b>
        <span
          style={{ color: ink }}
          className="absolute -right-2 bottom-0 grid size-10 place-items-center rounded-lg bg-parchment text-3xl ring-2 ring-current"
        >
          <Icon name={name} />
        </span>
      </span>
      <span
        style={{ background: ink }}
        className="mx-auto flex w-28 items-center justify-center gap-1.5 rounded-b-md py-0.5 font-bold text-white"
      >
        <Icon name={TYPE_ICONS[type]} />
        {pocket}F
      </span>
      <span className="block pt-0.5 tracking-tighter whitespace-nowrap">{t(name)}</span>
    </span>
  );
}

/** A guest in a hand, or a corpse. Its left edge tells its rank and type, however the cards overlap. */
export function SmallGuest({ name, palette }: Props): ReactNode {
  const ink = inkOf(name, palette);
  return (
    <span
      role="img"
      aria-label={useCardLabel(name)}
      className="parchment flex h-17 w-13 flex-col overflow-hidden rounded-md ring-1 ring-ink"
    >
      <span
        style={{ background: ink }}
        className="flex items-center justify-between px-1 leading-6 font-bold text-white"
      >
        {CARDS[name].rank}
        <Icon name={name} />
      </span>
      <Drawing sprite="bloody-inn" name={name} style={{ color: ink }} className="min-h-0 w-full grow" />
    </span>
  );
}
