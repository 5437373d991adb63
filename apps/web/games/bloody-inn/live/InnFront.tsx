import type { GuestRoom } from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Icon } from "@/ui/Icon";
import { SeatMark, useSeatColour } from "@/ui/SeatMark";
import type { LiveMatch } from "./live-match";
import { actingSeat } from "./live-match";
import { TableCard } from "./TableCard";

interface Props {
  live: LiveMatch;
  lit: number[];
  onCard(card: number): void;
  onExit(): void;
}

export const ROOF =
  "bg-[repeating-linear-gradient(90deg,#6d2219_0_0.9rem,#521811_0.9rem_1rem)] [clip-path:polygon(3%_0,97%_0,100%_100%,0_100%)]";

/** The inn under its roof: the rooms upstairs, and the door, the bistro and the way out below. */
export function InnFront({ live, lit, onCard, onExit }: Props): ReactNode {
  const t = useTranslations("bloodyInnLive.inn");
  const { view } = live.game;
  const lodging = view.phase === "evening" && actingSeat(live) !== null;
  const [peasant] = view.bistro;
  const spot = "flex min-w-0 items-center gap-2 text-left text-xs leading-tight wide:text-base";
  const pileCount = (label: string, count: number): ReactNode => (
    <span>
      <span className="block text-muted min-[22.4rem]:whitespace-nowrap">{label}</span>
      <b className="text-base tabular-nums wide:text-xl">{count}</b>
    </span>
  );
  return (
    <section
      aria-label={t("title")}
      className={`mx-auto wide:max-w-none ${view.rooms.length > 5 ? "max-w-md" : "max-w-xl"}`}
    >
      <div className={`h-2.5 wide:h-6 ${ROOF}`} />
      <ul className="mx-1 flex flex-wrap justify-center border-x-4 border-[#3d2917] bg-[#2a1c10] py-0.5">
        {view.rooms.map((room, index) => (
          <li
            // biome-ignore lint/suspicious/noArrayIndexKey: a room is its number
            key={index}
            data-room
            className={`px-1 py-0.5 wide:px-3 ${view.rooms.length === 5 ? "w-1/5" : view.rooms.length === 6 ? "w-1/4 wide:w-[26%] wide:px-4" : "w-1/4"} ${view.rooms.length === 6 ? "narrow:mx-[3%]" : ""}`}
          >
            <DoorPlate room={room} number={index + 1} nameOf={live.nameOf} />
            {room.guest !== null ? (
              <TableCard
                key={room.guest}
                card={room.guest}
                view={view}
                lit={lit.includes(room.guest)}
                className="w-full"
                onClick={() => onCard(room.guest as number)}
              />
            ) : lodging ? (
              <button
                type="button"
                aria-label={t("lodgeIn", { room: index + 1 })}
                onClick={() => live.play({ type: "lodge", room: index })}
                className="grid aspect-[5/6.4] w-full place-items-center rounded-t-full border-2 border-dashed border-candle bg-candle/10 text-3xl text-candle"
              >
                <Icon name="plus" />
              </button>
            ) : (
              <span className="grid aspect-[5/6.4] place-items-center rounded-t-full bg-black/35 text-4xl text-line">
                <Icon name="door" />
              </span>
            )}
          </li>
        ))}
      </ul>
      <div className="mx-1 grid grid-cols-3 gap-1 rounded-b-lg border-4 border-[#3d2917] bg-[#20150c] px-1.5 py-1">
        <div className={spot}>
          {view.top === null ? (
            <Icon name="door" className="text-3xl text-line" />
          ) : (
            <TableCard
              key={view.top}
              data-deck
              card={view.top}
              view={view}
              lit={lodging}
              className="w-11 wide:w-16"
              onClick={() => onCard(view.top as number)}
            />
          )}
          {pileCount(t("deck"), view.deckSize)}
        </div>
        <div data-place="bistro" className={spot}>
          {peasant === undefined ? (
            <Icon name="bistro" className="text-3xl text-line" />
          ) : (
            <TableCard
              card={peasant}
              view={view}
              lit={lit.includes(peasant)}
              className="w-11 wide:w-16"
              onClick={() => onCard(peasant)}
            />
          )}
          {pileCount(t("bistro"), view.bistro.length)}
        </div>
        <button type="button" data-place="exit" onClick={onExit} className={`${spot} min-h-14`}>
          <Icon name="exit" className="text-3xl text-muted" />
          {pileCount(t("exit"), view.exit.length)}
        </button>
      </div>
    </section>
  );
}

export function DoorPlate({
  room: { key, service },
  number,
  nameOf,
}: {
  room: GuestRoom;
  number: number;
  nameOf(seat: Seat): string;
}): ReactNode {
  const t = useTranslations("bloodyInnLive.inn");
  const seatColour = useSeatColour();
  const label = [
    t(key === null ? "neutral" : "keyOf", { room: number, name: key === null ? "" : nameOf(key) }),
    service !== null && t("bellOf", { name: nameOf(service) }),
  ]
    .filter(Boolean)
    .join(", ");
  const token = (icon: "keys" | "service", seat: Seat | null): ReactNode =>
    seat !== null && (
      <span
        style={{ background: seatColour(seat) }}
        className="flex items-center rounded-full pl-[0.25em] text-ink"
      >
        <Icon name={icon} />
        <SeatMark seat={seat} className="size-[1.8em]" />
      </span>
    );
  return (
    <span
      role="img"
      aria-label={label}
      title={label}
      className="mb-0.5 flex h-5 items-center justify-center gap-0.5 text-[0.68rem] leading-4 text-muted wide:h-6 wide:text-sm stage:mb-1 stage:h-9 stage:text-show"
    >
      {(key === null || service === null) && <span className="mr-0.5 whitespace-nowrap">№{number}</span>}
      {token("keys", key)}
      {token("service", service)}
    </span>
  );
}
