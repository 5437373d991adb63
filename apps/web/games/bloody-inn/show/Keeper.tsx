import { type Innkeeper, type RuleSet, wealthOf } from "@nightkeeper/engine/bloody-inn";
import { range, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { SeatMark, useSeatColour } from "@/ui/SeatMark";
import { francs } from "../francs";
import { inkOf } from "../GuestCard";
import { annexesOf, Tally, Track } from "../Innkeeper";
import { useCoins } from "./useCoins";

interface Props {
  seat: Seat;
  name: string;
  player: Innkeeper;
  first: boolean;
  /** The room is waiting for them. */
  waited: boolean;
  children?: ReactNode;
}

/** The innkeepers of a television, side by side. */
export function Keepers({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul
      aria-label={label}
      className="grid shrink-0 auto-cols-[minmax(0,36rem)] grid-flow-col justify-center gap-2"
    >
      {children}
    </ul>
  );
}

export function Keeper({ seat, name, player, first, waited, children }: Props): ReactNode {
  const t = useTranslations("bloodyInn");
  const colour = useSeatColour()(seat);
  const total = wealthOf(player);
  return (
    <li
      data-box
      aria-current={waited}
      style={{ borderTopColor: colour }}
      className={`flex min-w-0 flex-col gap-1.5 rounded-2xl border-t-8 px-3 py-2 transition ${waited ? "bg-[#4a3310] ring-4 ring-candle" : "bg-panel"}`}
    >
      <div className="flex items-center gap-2.5">
        <span className="relative flex">
          <SeatMark seat={seat} className="size-14" />
          {waited && (
            <Icon
              name="hourglass"
              className="absolute -top-1 -left-2 size-7 rounded-full bg-candle p-1 text-ink"
            />
          )}
          {first && (
            <span
              role="img"
              aria-label={t("firstPlayer")}
              className="absolute -right-2 -bottom-1 flex rounded-full bg-ground p-0.5 text-candle"
            >
              <Icon name="firstPlayer" />
            </span>
          )}
        </span>
        <b style={{ color: colour }} className="min-w-0 leading-[1.15]">
          {name}
        </b>
      </div>
      <div className="flex items-center gap-2">
        <span
          ref={useCoins(total)}
          className="min-w-20 text-4xl leading-none font-bold whitespace-nowrap tabular-nums"
        >
          <span className="sr-only">{t("total")} </span>
          <span key={total} data-total className="inline-block animate-pop">
            {francs(total)}
          </span>
        </span>
        <Track seat={seat} cash={player.cash} />
        <Tally icon="check10" count={player.checks} label={t("checks", { count: player.checks })} />
      </div>
      {children}
    </li>
  );
}

/** Across the whole screen. */
const MOST_IN_A_ROW = 24;

/** Each annex is a house under its sign, with a grave for each of its places. They shrink to keep their room. */
export function Yard({
  seat,
  player,
  barn,
  palette,
  players,
}: {
  seat: Seat;
  player: Innkeeper;
  barn: boolean;
  palette: RuleSet;
  /** How many share the screen. */
  players: number;
}): ReactNode {
  const t = useTranslations("bloodyInn");
  const annexes = annexesOf(player, barn);
  const twoRows = annexes.length > MOST_IN_A_ROW / Math.max(2, players);
  const columns = twoRows ? Math.ceil(annexes.length / 2) : annexes.length;
  return (
    <div
      data-place={`annexes ${seat}`}
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, ${twoRows ? 2.8 : 3.6}rem))` }}
      className="grid h-19 auto-rows-fr gap-x-0.5"
    >
      {annexes.map(({ name, places, filled }, index) => (
        <span
          // biome-ignore lint/suspicious/noArrayIndexKey: annexes are only ever added at the end
          key={index}
          role="img"
          aria-label={`${t(`annexes.${name}`)}, ${t("freePlaces", { count: places - filled })}`}
          className="flex min-h-0 animate-enter flex-col"
        >
          <span
            style={{ background: name === "barn" ? "#6b4a2f" : inkOf(name, palette) }}
            className="flex min-h-0 grow items-end justify-center pb-0.5 text-white [clip-path:polygon(50%_0,100%_28%,100%_100%,0_100%,0_28%)]"
          >
            <Icon name={name} className="h-4/5 w-full" />
          </span>
          <span className={`mt-0.5 flex shrink-0 justify-center gap-0.5 ${twoRows ? "h-2.5" : "h-4"}`}>
            {range(places).map((place) => (
              <span
                key={`${place} ${place < filled}`}
                className={`w-3 animate-pop rounded-t-full border-2 ${place < filled ? "border-[#e0352b] bg-[#e0352b]" : "border-muted"}`}
              />
            ))}
          </span>
        </span>
      ))}
    </div>
  );
}
