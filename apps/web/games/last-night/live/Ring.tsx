import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Cards, deckFace } from "../Card";
import { CountSum } from "../CountSum";
import { markingOf } from "../marking";
import { type RingSeat, type SeatPicker, SeatRing } from "../SeatRing";
import { StackLeft } from "../StackLeft";
import { Outcome } from "../show/Outcome";
import type { LiveMatch } from "./live-match";
import type { Moment } from "./useMoment";

interface Props {
  live: LiveMatch;
  moment: Moment;
}

/** The seats as everyone knows them, so they are the same on every device. */
export function useRingSeats({ room, game, nameOf }: LiveMatch, moment: Moment): RingSeat[] {
  const t = useTranslations();
  const asked = moment.told ? game.asked : [];
  const noteOf = (seat: Seat): RingSeat["note"] => {
    const member = room.members[seat];
    if (asked.includes(seat)) return { icon: "hourglass", text: t("lastNightLive.deciding") };
    if (member?.bot || member?.standIn) return { icon: "bot", text: t("live.bot") };
    return member?.present ? undefined : { icon: "offline", text: t("live.members.away") };
  };
  return moment.case.seated.map((seat) => ({
    seat,
    name: nameOf(seat),
    role: seat === moment.case.police ? "police" : undefined,
    eliminated: moment.case.eliminated.includes(seat),
    pointCards: game.view.players[seat]?.pointCardCount ?? 0,
    note: noteOf(seat),
    waited: asked.includes(seat),
    mine: room.you.seats.includes(seat),
  }));
}

/** The table from above. */
export function Ring({ live, moment, picker }: Props & { picker: SeatPicker }): ReactNode {
  const { count, path, marked } = moment;
  return (
    <SeatRing seats={useRingSeats(live, moment)} path={path} marked={marked} picker={picker}>
      {count ? <CountSum count={count} /> : <StackLeft size={live.game.view.stackSize} />}
    </SeatRing>
  );
}

/** Face down until its moment has come. */
export function Pile({ moment, className }: Pick<Props, "moment"> & { className: string }): ReactNode {
  const pile = moment.case.rounds.at(-1)?.pile;
  if (moment.pileSize === 0) return null;
  return (
    <div key={String(pile)} data-pile className="flex flex-wrap justify-center gap-1 stage:gap-2">
      <Cards
        faces={pile?.map(deckFace) ?? Array.from({ length: moment.pileSize }, () => ({ kind: "back" }))}
        className={`${className} ${pile ? "animate-turn" : "animate-tremble"}`}
      />
    </div>
  );
}

/** What the last round came to, for as long as the next one's cards are being chosen. */
export function LastOutcome({ live: { game, nameOf } }: Pick<Props, "live">): ReactNode {
  const { step, case: open } = game.view;
  const { count, pile = null } = (step === "draft" && open.rounds.at(-2)) || {};
  return count && <Outcome {...{ count, pile, nameOf }} marking={markingOf(count.marked, open)} />;
}
