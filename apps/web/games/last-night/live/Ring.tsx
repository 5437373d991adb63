import type { Seat } from "@nightkeeper/engine/core";
import { countOf } from "@nightkeeper/engine/core";
import { isCaseOpen, lastClosed } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Card, deckFace } from "../Card";
import { CountSum } from "../CountSum";
import { type RingSeat, type SeatPicker, SeatRing } from "../SeatRing";
import { StackLeft } from "../StackLeft";
import type { LiveMatch } from "./live-match";
/** The table from above. It shows only what is public, so it is the same on every device. */
export function Ring({ live, picker }: { live: LiveMatch; picker: SeatPicker }): ReactNode {
  const t = useTranslations();
  const { room, game, nameOf } = live;
  const { view } = game;
  const { step } = view;
  const count = step === "accusation" || step === "reveal" ? view.case.rounds.at(-1)?.count : null;
  const culprit = isCaseOpen(step) ? null : lastClosed(view).culprit;
  const noteOf = (seat: Seat): RingSeat["note"] => {
    const member = room.members[seat];
    if (game.asked.includes(seat)) return { icon: "hourglass", text: t("lastNightLive.deciding") };
    if (member?.bot || member?.standIn) return { icon: "bot", text: t("live.bot") };
    return member?.present ? undefined : { icon: "offline", text: t("live.members.away") };
  };
  const seats = (step === "betweenCases" ? view.seated : view.case.seated).map(
    (seat): RingSeat => ({
      seat,
      name: nameOf(seat),
      role: seat === view.case.police ? "police" : seat === culprit ? "culprit" : undefined,
      eliminated: view.case.eliminated.includes(seat),
      pointCards: view.players[seat]?.pointCardCount ?? 0,
      note: noteOf(seat),
      mine: room.you.seats.includes(seat),
    }),
  );
  return (
    <SeatRing seats={seats} path={count?.path} picker={picker}>
      {count ? <CountSum count={count} /> : <StackLeft size={view.stackSize} />}
    </SeatRing>
  );
}

/** How the last case ended. */
export function Verdict({ live: { game, nameOf } }: { live: LiveMatch }): ReactNode {
  const t = useTranslations();
  const { verdict, culprit, missing, accusation, awarded } = lastClosed(game.view);
  return (
    <div className="panel flex items-center gap-3 p-2 leading-snug">
      <Card face={deckFace(missing)} className="w-14 animate-turn" />
      <p className="min-w-0">
        <b className="block">{t("lastNightLive.truth", { name: nameOf(culprit), evidence: missing })}</b>
        <span className="block text-sm text-muted wide:text-base">
          {t(`lastNight.verdicts.${verdict}`)}{" "}
          {accusation &&
            verdict !== "solved" &&
            t("lastNightLive.accused", { name: nameOf(accusation.suspect), evidence: accusation.evidence })}
        </span>
        <span className="text-sm text-candle wide:text-base">
          {t("lastNightLive.awarded", {
            names: [...new Set(awarded)]
              .map((seat) =>
                t("lastNightLive.cardsOf", { name: nameOf(seat), count: countOf(awarded, seat) }),
              )
              .join(", "),
          })}
        </span>
      </p>
    </div>
  );
}
