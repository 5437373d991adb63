import {
  exitCounts,
  faceOf,
  freePlaces,
  GUEST_TYPES,
  type InnView,
  isBuildable,
  playerAt,
} from "@nightkeeper/engine/bloody-inn";
import { ascending, countOf, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { Sheet } from "@/ui/Sheet";
import { GuestCard } from "../GuestCard";
import { GuestAtDoor } from "../show/Guest";
import type { LiveMatch } from "./live-match";

/** What a card is good for, in plain words. */
export function CardFacts({ view, card }: { view: InnView; card: number }): ReactNode {
  const t = useTranslations("bloodyInn");
  const face = faceOf(card);
  const { name, type, rank } = face;
  return (
    <div className="flex items-center gap-3 text-sm leading-snug">
      <div className="w-32 shrink-0 pt-1">
        <GuestAtDoor name={name} palette={view.options.ruleSet} />
      </div>
      <div className="flex min-w-0 flex-col gap-1">
        <p className="text-muted">
          {t(`types.${type}`)} ·{" "}
          {t(`aptitudes.${type === "peasant" && view.rules.peasantsBuild ? "artisan" : type}`)}
        </p>
        {isBuildable(view.rules, face) ? (
          <p>
            <b className="text-candle">{t(`annexes.${name}`)}</b> ({t("freePlaces", { count: rank })}){" "}
            {t(`effects.${name}`)}
          </p>
        ) : (
          <p>{t("reference.notBuildable")}</p>
        )}
      </div>
    </div>
  );
}

export function ExitSheet({ view, onClose }: { view: InnView; onClose(): void }): ReactNode {
  const t = useTranslations();
  const counts = exitCounts(view);
  return (
    <Sheet large title={t("bloodyInnLive.inn.exit")} onClose={onClose}>
      <p className="text-muted">
        {t(view.season === 1 ? "bloodyInnLive.inn.exitFirst" : "bloodyInnLive.inn.exitSecond")}
      </p>
      <p>{GUEST_TYPES.map((type) => `${t(`bloodyInn.types.${type}`)} ${counts[type] ?? 0}`).join(" · ")}</p>
      <div className="grid grid-cols-5 gap-1.5 sm:grid-cols-9">
        {ascending(view.exit).map((card) => (
          <GuestCard key={card} name={faceOf(card).name} palette={view.options.ruleSet} />
        ))}
      </div>
    </Sheet>
  );
}

export function AnnexSheet({
  live,
  seat,
  onClose,
}: {
  live: LiveMatch;
  seat: Seat;
  onClose(): void;
}): ReactNode {
  const t = useTranslations("bloodyInn");
  const player = playerAt(live.game.view, seat);
  return (
    <Sheet title={live.nameOf(seat)} onClose={onClose}>
      <p className="text-muted">
        {t("freePlaces", { count: freePlaces(player) })} · {t("final.buried")}: {player.buried}
      </p>
      {[...new Set(player.annexes)].map((name) => (
        <p key={name} className="flex items-center gap-3 leading-snug">
          <Icon name={name} className="text-2xl text-candle" />
          <span>
            <b className="block">
              {t(`annexes.${name}`)}{" "}
              {countOf(player.annexes, name) > 1 && `×${countOf(player.annexes, name)}`}
            </b>
            {t(`effects.${name}`)}
          </span>
        </p>
      ))}
    </Sheet>
  );
}
