import {
  CARDS,
  CASH_CAP,
  type CardName,
  type Innkeeper as Player,
  type RuleSet,
  wealthOf,
} from "@nightkeeper/engine/bloody-inn";
import { range, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";
import { SeatMark, useSeatColour } from "@/ui/SeatMark";
import { francs } from "./francs";
import { inkOf } from "./GuestCard";
import { useCoins } from "./show/useCoins";

interface Props {
  seat: Seat;
  name: string;
  player: Player;
  /** Null where nobody is counting them. */
  corpses: number | null;
  first: boolean;
  /** Their wealth, unless the game has ended on another score. */
  total?: number;
}

/** A player's name and money. It holds no buttons, so that the whole of it can be one. */
export function Innkeeper({
  seat,
  name,
  player,
  corpses,
  first,
  total = wealthOf(player),
}: Props): ReactNode {
  const t = useTranslations("bloodyInn");
  return (
    <>
      <span className="flex items-center gap-2">
        <SeatMark seat={seat} className="-my-1 size-8 wide:size-10" />
        <span className="min-w-0 leading-tight font-bold wide:text-xl">{name}</span>
        {first && (
          <span
            role="img"
            aria-label={t("firstPlayer")}
            title={t("firstPlayer")}
            className="flex text-candle"
          >
            <Icon name="firstPlayer" />
          </span>
        )}
        <span
          ref={useCoins(total)}
          className="ml-auto text-2xl leading-none font-bold whitespace-nowrap tabular-nums wide:text-4xl"
        >
          <span className="sr-only">{t("total")} </span>
          <span key={total} data-total className="inline-block animate-pop">
            {francs(total)}
          </span>
        </span>
      </span>
      <span className="flex items-center gap-3 wide:text-lg">
        <Track seat={seat} cash={player.cash} />
        <Tally icon="check10" count={player.checks} label={t("checks", { count: player.checks })} />
        {corpses !== null && (
          <Tally
            icon="corpse"
            count={corpses}
            label={t("unburied", { count: corpses })}
            className={corpses > 0 ? "text-ember" : "text-muted"}
          />
        )}
      </span>
    </>
  );
}

export function Track({ seat, cash }: { seat: Seat; cash: number }): ReactNode {
  const t = useTranslations("bloodyInn");
  const colour = useSeatColour()(seat);
  const along = `${(cash / CASH_CAP) * 100}%`;
  return (
    <span
      role="img"
      aria-label={t("cashOnTrack", { cash })}
      className="relative mx-[0.8em] flex h-[1.7em] grow items-center"
    >
      <span className="relative flex h-[0.55em] grow overflow-hidden rounded-full bg-ground ring-1 ring-line">
        <span
          style={{ width: along, background: colour }}
          className="opacity-60 transition-[width] duration-500"
        />
        {[25, 50, 75].map((at) => (
          <span key={at} style={{ left: `${at}%` }} className="absolute h-full w-px bg-muted/70" />
        ))}
      </span>
      <span
        style={{ left: along, background: colour }}
        className={`absolute grid size-[1.9em] -translate-x-1/2 place-items-center rounded-full text-[0.88em] stage:size-[1.7em] stage:text-[1em] font-bold text-ink tabular-nums shadow shadow-black transition-[left] duration-500 ${cash === CASH_CAP ? "ring-2 ring-ember" : ""}`}
      >
        {cash}
      </span>
    </span>
  );
}

export function Tally({
  icon,
  count,
  label,
  className = "",
}: {
  icon: IconName;
  count: number;
  label: string;
  className?: string;
}): ReactNode {
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className={`flex shrink-0 items-center gap-1 font-bold tabular-nums ${className}`}
    >
      <Icon name={icon} />
      {count}
    </span>
  );
}

/** Each annex with its places, which are filled from the oldest on. */
export function annexesOf(
  player: Player,
  barn: boolean,
): { name: CardName | "barn"; places: number; filled: number }[] {
  let unplaced = player.buried;
  return [...(barn ? (["barn"] as const) : []), ...player.annexes].map((name) => {
    const places = name === "barn" ? 1 : CARDS[name].rank;
    const filled = Math.min(places, unplaced);
    unplaced -= filled;
    return { name, places, filled };
  });
}

/** Each annex by name, with a dot for each of its places. */
export function Annexes({
  player,
  barn,
  palette,
}: {
  player: Player;
  barn: boolean;
  palette: RuleSet;
}): ReactNode {
  const t = useTranslations("bloodyInn");
  return (
    <span className="flex flex-wrap gap-1 text-xs empty:hidden wide:text-sm">
      {annexesOf(player, barn).map(({ name, places, filled }, index) => (
        <span
          // biome-ignore lint/suspicious/noArrayIndexKey: annexes are only ever added at the end
          key={index}
          title={name === "barn" ? undefined : t(`effects.${name}`)}
          style={{ background: name === "barn" ? "#54402d" : inkOf(name, palette) }}
          className="flex animate-rise items-center gap-1 rounded-md px-1.5 py-0.5 font-semibold text-white"
        >
          <Icon name={name} />
          {t(`annexes.${name}`)}
          {places > 0 && (
            <span
              role="img"
              aria-label={t("freePlaces", { count: places - filled })}
              className="flex gap-0.5"
            >
              {range(places).map((place) => (
                <span
                  key={place}
                  className={`size-[0.7em] rounded-full border border-white ${place < filled ? "bg-white" : ""}`}
                />
              ))}
            </span>
          )}
        </span>
      ))}
    </span>
  );
}
