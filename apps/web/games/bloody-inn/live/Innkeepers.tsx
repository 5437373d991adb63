import { isPeasant, playerAt } from "@nightkeeper/engine/bloody-inn";
import { ascending, range, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { Annexes, Innkeeper } from "../Innkeeper";
import { purseSoFar } from "../show/untold";
import type { LiveMatch } from "./live-match";
import { actingSeat } from "./live-match";
import { TableCard } from "./TableCard";
import type { MorningSoFar } from "./useMorning";

interface Props {
  live: LiveMatch;
  lit: number[];
  /** While it is being told, the purses keep step with it. */
  morning: MorningSoFar | null;
  onCard(card: number): void;
  onAnnexes(seat: Seat): void;
}

/** Everyone's money, hand, corpses and annexes. This device's own come first, and the rest follow clockwise. */
export function Innkeepers({ live, lit, morning, onCard, onAnnexes }: Props): ReactNode {
  const t = useTranslations("bloodyInnLive");
  const { view, asked } = live.game;
  const own = actingSeat(live) ?? live.room.you.seats[0];
  const seats = range(view.players.length, own ?? 0).map((seat) => seat % view.players.length);
  return (
    <ul
      aria-label={t("innkeepers")}
      className={`grid gap-2 wide:grid-cols-1 ${seats.length > 1 ? "sm:grid-cols-2 low:grid-cols-1!" : ""}`}
    >
      {seats.map((seat) => {
        const player = playerAt(view, seat);
        // Peasants are all alike, so they lie in one stack, with one that is pointed out on top.
        const [peasant, ...morePeasants] = player.hand
          .filter(isPeasant)
          .sort((a, b) => Number(lit.includes(b)) - Number(lit.includes(a)));
        const roomy = player.hand.length - morePeasants.length + player.corpses.length <= 3;
        const size = `${seat === own ? "w-14" : "w-11"} ${roomy ? "wide:w-20" : "wide:w-14"}`;
        const purse = morning && purseSoFar(seat, morning.facts.payments, morning.reached, morning.closing);
        const cards = (list: number[]): ReactNode =>
          ascending(list).map((card) => (
            <TableCard
              key={card}
              card={card}
              view={view}
              lit={lit.includes(card)}
              className={size}
              onClick={() => onCard(card)}
            />
          ));
        return (
          <li
            key={seat}
            data-place={`annexes ${seat}`}
            className={`panel flex flex-col gap-1 px-2.5 py-1.5 wide:grid wide:grid-cols-2 wide:content-start wide:gap-x-3 ${asked.includes(seat) ? "border-candle! bg-[#33260f]!" : ""}`}
          >
            <div className="flex flex-col gap-0.5">
              <Innkeeper
                seat={seat}
                name={live.nameOf(seat)}
                player={{ ...player, ...purse }}
                corpses={player.corpses.length}
                first={view.first === seat}
              />
            </div>
            <div className="flex flex-wrap items-center gap-1 wide:row-span-2 wide:content-start">
              <fieldset
                data-place={`hand ${seat}`}
                aria-label={t("handOf", { name: live.nameOf(seat) })}
                className="flex min-w-0 flex-wrap gap-1"
              >
                {peasant !== undefined && (
                  <span className="relative">
                    {cards([peasant])}
                    {morePeasants.length > 0 && (
                      <b className="pointer-events-none absolute -top-1 right-0 rounded-md bg-ink px-1 text-sm">
                        ×{morePeasants.length + 1}
                      </b>
                    )}
                  </span>
                )}
                {cards(player.hand.filter((card) => !isPeasant(card)))}
              </fieldset>
              {player.hand.length === 0 && <span className="text-sm text-muted">{t("emptyHand")}</span>}
              {player.corpses.length > 0 && (
                <fieldset
                  aria-label={t("corpsesOf", { name: live.nameOf(seat) })}
                  className="ml-auto flex min-w-0 flex-wrap items-center gap-1 rounded-lg bg-blood/50 p-0.5 [&>button]:grayscale-75"
                >
                  <Icon name="corpse" />
                  {cards(player.corpses)}
                </fieldset>
              )}
            </div>
            {(view.rules.barn || player.annexes.length > 0) && (
              <button type="button" onClick={() => onAnnexes(seat)} className="min-h-11 text-left">
                <Annexes player={player} barn={view.rules.barn} palette={view.options.ruleSet} />
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
