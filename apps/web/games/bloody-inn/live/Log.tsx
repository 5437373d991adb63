import {
  type BloodyInn,
  eventsThatStood,
  faceOf,
  type InnEvent,
  type NightMove,
} from "@nightkeeper/engine/bloody-inn";
import { itemAt, range, type Seat, without } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { HappeningsProps } from "@/features/live/game";
import { SeatMark } from "@/ui/SeatMark";
import { PaymentLine } from "../Payments";
import type { LiveMatch } from "./live-match";

type NameOf = (seat: Seat) => string;

/** A night's move in a few words. What is built is named as the annex that it became, or as the card that it still is. */
export function useMoveText(
  nameOf: NameOf,
  built: "annexes" | "cards" = "annexes",
): (seat: Seat, move: NightMove) => string {
  const t = useTranslations("bloodyInnLive.moves");
  const inn = useTranslations("bloodyInn");
  return (seat, move) => {
    if (move.type === "pass") return t("pass");
    if (move.type === "launder")
      return inn(move.checks > 0 ? "exchange.buy" : "exchange.cash", { count: Math.abs(move.checks) });
    const cards = move.targets
      .map((card) => inn(`${move.type === "build" ? built : "cards"}.${faceOf(card).name}`))
      .join(", ");
    const hosts = move.type === "bury" ? move.owners.filter((owner) => owner !== seat) : [];
    return hosts.length > 0
      ? t("buryUnder", { cards, names: [...new Set(hosts)].map(nameOf).join(", ") })
      : t(move.type, { cards });
  };
}

function EventLine({ event, nameOf }: { event: InnEvent; nameOf: NameOf }): ReactNode {
  const t = useTranslations("bloodyInnLive.log");
  const inn = useTranslations("bloodyInn");
  const moveText = useMoveText(nameOf);
  const names = (cards: number[]): string =>
    cards.map((card) => inn(`cards.${faceOf(card).name}`)).join(", ");
  switch (event.type) {
    case "payment":
      return <PaymentLine payment={event} nameOf={nameOf} />;
    case "evening":
      return <b className="text-candle">{t("evening", { day: event.day })}</b>;
    case "morning":
      return <b className={event.police ? "text-ember" : ""}>{t(event.police ? "police" : "noPolice")}</b>;
    case "lodged":
      return (
        <span className="text-muted">{t("lodged", { card: names([event.card]), room: event.room + 1 })}</span>
      );
    case "acted": {
      const { seat, move, returned, forced } = event;
      const spent = "pay" in move ? (without(move.pay, returned) ?? []) : [];
      return (
        <>
          <SeatMark seat={seat} /> <b>{nameOf(seat)}</b> · {forced ? t("forced") : moveText(seat, move)}
          {spent.length > 0 && <span className="text-muted"> ({t("spent", { cards: names(spent) })})</span>}
        </>
      );
    }
    case "takenBack":
      return t("takenBack", { name: nameOf(event.seat) });
    case "seized":
    case "dismissed":
      return t(event.type, { name: nameOf(event.seat), cards: names(event.cards) });
    case "checkedOut":
      return <span className="text-muted">{t("checkedOut", { count: event.cards.length })}</span>;
    case "reshuffled":
      return <b>{t("reshuffled", { count: event.size })}</b>;
    default:
      return <b>{t(event.type)}</b>;
  }
}

export function EventLines({ events, nameOf }: { events: InnEvent[]; nameOf: NameOf }): ReactNode {
  return events.map((event, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: events are only ever added at the end
    <p key={index} className="leading-snug">
      <EventLine event={event} nameOf={nameOf} />
    </p>
  ));
}

/** Who was lodged where shows on the board, and is told only when nothing else happened. */
export function Happenings({ live: { nameOf }, events }: HappeningsProps<BloodyInn>): ReactNode {
  const telling = events.filter(({ type }) => type !== "lodged" && type !== "checkedOut");
  return <EventLines events={telling.length > 0 ? telling : events} nameOf={nameOf} />;
}

/** Day by day, the latest first. */
export function Log({ events, nameOf }: { events: InnEvent[]; nameOf: NameOf }): ReactNode {
  const days: InnEvent[][] = [[{ type: "evening", to: "all", day: 1 }]];
  for (const event of eventsThatStood(events)) {
    if (event.type === "evening") days.push([]);
    days.at(-1)?.push(event);
  }
  return range(days.length)
    .toReversed()
    .map((day) => (
      <section key={day} className="flex flex-col gap-1 border-t border-line/60 pt-2 text-sm">
        <EventLines events={itemAt(days, day)} nameOf={nameOf} />
      </section>
    ));
}

const RUNNING = 16;

/** Fills the room that a large screen has left, latest first. A screen reader has the log itself. */
export function RunningLog({ events, nameOf }: { events: InnEvent[]; nameOf: NameOf }): ReactNode {
  const latest = eventsThatStood(events)
    .filter(({ type }) => type !== "lodged")
    .slice(-RUNNING);
  return (
    <div aria-hidden className="relative hidden grow overflow-hidden mask-b-from-60% wide:block">
      <div className="absolute inset-x-3 top-0 flex flex-col-reverse gap-1.5 **:text-base">
        <EventLines events={latest} nameOf={nameOf} />
      </div>
    </div>
  );
}

const LATEST = 3;

/** What the others have done since this player's own last action, or else that action. */
export function LatestLines({ live: { events: all, nameOf, room } }: { live: LiveMatch }): ReactNode {
  const events = eventsThatStood(all);
  const tonight = events
    .slice(events.findLastIndex(({ type }) => type === "morning") + 1)
    .filter((event) => event.type === "acted" || event.type === "takenBack");
  const own = tonight.findLastIndex(({ seat }) => room.you.seats.includes(seat));
  return (
    <div role="status" className="text-sm *:line-clamp-2 empty:hidden wide:text-lg">
      <EventLines
        events={tonight.slice(Math.min(own + 1, tonight.length - 1)).slice(-LATEST)}
        nameOf={nameOf}
      />
    </div>
  );
}
