import { type Card, faceOf, type InnView, isPeasant, playerAt } from "@nightkeeper/engine/bloody-inn";
import { ascending, range, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Named } from "@/features/stage/Figure";
import { Icon } from "@/ui/Icon";
import { SeatMark } from "@/ui/SeatMark";
import { Caller } from "../show/Caller";
import { GuestAtDoor, SmallGuest } from "../show/Guest";
import { Keeper, Keepers, Yard } from "../show/Keeper";
import { Morning, MorningLine } from "../show/Morning";
import { purseSoFar } from "../show/untold";
import { DoorPlate, ROOF } from "./InnFront";
import { useMoveText } from "./Log";
import type { LiveMatch } from "./live-match";
import { useInnMotion } from "./useInnMotion";
import type { MorningSoFar } from "./useMorning";

/** The game on a television: the inn above, what was just done, and the innkeepers below. */
export function InnStage({ live, morning }: { live: LiveMatch; morning: MorningSoFar | null }): ReactNode {
  const t = useTranslations("bloodyInnLive");
  // The police get the whole inn. The rest of the morning gives way once there are new guests to see.
  const fillsTheInn = morning !== null && (morning.reached <= 1 || !morning.overtaken);
  const board = useInnMotion(live, fillsTheInn);
  const { view, asked } = live.game;
  const { nameOf } = live;
  const palette = view.options.ruleSet;
  return (
    <section ref={board} aria-label={t("inn.title")} className="flex min-h-0 grow flex-col gap-2">
      <div className="flex min-h-0 grow gap-2">
        <Road view={view} />
        <div className="flex min-w-0 grow flex-col">
          <div className={`h-7 shrink-0 ${ROOF}`} />
          {fillsTheInn ? (
            <div className="mx-1 flex grow bg-linear-to-b from-[#6b4213] to-[#2a1c10] p-2">
              <Morning
                facts={morning.facts}
                reached={morning.reached}
                nameOf={nameOf}
                caller={<Caller officer={morning.officer} />}
              />
            </div>
          ) : (
            <>
              <Rooms view={view} nameOf={nameOf} />
              <div
                role="status"
                data-box
                className="mx-1 h-15 shrink-0 rounded-b-xl border-4 border-[#3d2917] bg-[#20150c] px-3 text-2xl"
              >
                {morning ? (
                  <MorningLine facts={morning.facts} reached={morning.reached} nameOf={nameOf} />
                ) : (
                  <LastDeed live={live} />
                )}
              </div>
            </>
          )}
        </div>
      </div>
      <Keepers label={t("innkeepers")}>
        {range(view.players.length).map((seat) => {
          const player = playerAt(view, seat);
          const purse = morning && purseSoFar(seat, morning.facts.payments, morning.reached, morning.closing);
          return (
            <Keeper
              key={seat}
              seat={seat}
              name={nameOf(seat)}
              player={{ ...player, ...purse }}
              first={view.first === seat}
              waited={asked.includes(seat)}
            >
              <Holdings view={view} seat={seat} name={nameOf(seat)} />
              <Yard {...{ seat, player, palette }} barn={view.rules.barn} players={view.players.length} />
            </Keeper>
          );
        })}
      </Keepers>
    </section>
  );
}

/** The next guest, and the bistro and the way out. */
function Road({ view }: { view: InnView }): ReactNode {
  const t = useTranslations("bloodyInnLive.inn");
  const pile = (place: "bistro" | "exit", count: number): ReactNode => (
    <p data-place={place} className="flex items-center justify-between gap-1 whitespace-nowrap">
      <span className="text-muted">{t(place === "exit" ? "gone" : place)}</span>
      <b className="text-2xl tabular-nums">{count}</b>
    </p>
  );
  return (
    <div data-box className="flex w-34 shrink-0 flex-col justify-between rounded-2xl bg-panel px-2 py-1.5">
      <p className="flex items-center justify-between whitespace-nowrap">
        <span className="text-muted">{t("deck")}</span>
        <b className="text-2xl tabular-nums">{view.deckSize}</b>
      </p>
      {view.top !== null && (
        <div key={view.top} data-card={view.top} data-deck="true" className="relative animate-rise">
          <GuestAtDoor name={faceOf(view.top).name} palette={view.options.ruleSet} />
        </div>
      )}
      <div>
        {pile("bistro", view.bistro.length)}
        {pile("exit", view.exit.length)}
      </div>
    </div>
  );
}

function Rooms({ view, nameOf }: { view: InnView; nameOf(seat: Seat): string }): ReactNode {
  return (
    <ul className="mx-1 flex grow items-center justify-evenly border-x-8 border-[#3d2917] bg-[#2a1c10]">
      {view.rooms.map((room, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a room is its number
        <li key={index} data-room className="h-54 w-32">
          <DoorPlate room={room} number={index + 1} nameOf={nameOf} />
          {room.guest === null ? (
            <span className="mx-auto grid h-38 w-28 place-items-center rounded-t-full bg-black/40 text-7xl text-line">
              <Icon name="door" />
            </span>
          ) : (
            <div key={room.guest} data-card={room.guest} className="relative">
              <GuestAtDoor name={faceOf(room.guest).name} palette={view.options.ruleSet} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

/** With more cards than this, a deed is told by their number. */
const MOST_NAMED = 2;

/** The latest thing that an innkeeper did today. It stays until the next. */
function LastDeed({ live: { events, nameOf } }: { live: LiveMatch }): ReactNode {
  const t = useTranslations("bloodyInnLive");
  const inn = useTranslations("bloodyInn");
  const moveText = useMoveText(nameOf);
  const at = events.findLastIndex(({ type }) =>
    ["acted", "takenBack", "lodged", "evening", "reshuffled"].includes(type),
  );
  const event = events[at];
  const said = (): ReactNode => {
    if (event?.type === "lodged")
      return t("log.lodged", { card: inn(`cards.${faceOf(event.card).name}`), room: event.room + 1 });
    if (event?.type === "takenBack") return t("log.takenBack", { name: nameOf(event.seat) });
    if (event?.type !== "acted") return t("inn.arriving");
    const { seat, move, forced } = event;
    const many = "targets" in move && move.targets.length > MOST_NAMED;
    // A television has room for one long name, and the coins show who else is paid.
    const own = move.type === "bury" ? { ...move, owners: [] } : move;
    const hosts = move.type === "bury" ? [...new Set(move.owners)].filter((owner) => owner !== seat) : [];
    return (
      <>
        <Named seat={seat} name={nameOf(seat)} />
        <b className="flex shrink-0 items-center gap-2 text-candle">
          {move.type !== "pass" && <Icon name={move.type} className="text-4xl" />}
          {forced
            ? t("log.forced")
            : many
              ? t(`moves.${move.type}`, { cards: `×${move.targets.length}` })
              : moveText(seat, own)}
        </b>
        {hosts.length > 0 && (
          <span
            role="img"
            aria-label={hosts.map(nameOf).join(", ")}
            className="flex shrink-0 items-center gap-1"
          >
            <Icon name="next" />
            {hosts.map((host) => (
              <SeatMark key={host} seat={host} className="size-[2em]" />
            ))}
          </span>
        )}
      </>
    );
  };
  return (
    <p key={at} className="flex h-full animate-rise items-center justify-center gap-4">
      {said()}
    </p>
  );
}

/** A hand, and beside it the corpses that are yet to be buried. Cards overlap as far as they must. */
function Holdings({ view, seat, name }: { view: InnView; seat: Seat; name: string }): ReactNode {
  const t = useTranslations("bloodyInnLive");
  const { hand, corpses } = playerAt(view, seat);
  const peasants = hand.filter(isPeasant);
  const fan = (cards: Card[]): ReactNode =>
    cards.map((card) => (
      <span key={card} className="w-14 min-w-0 last:w-13 last:shrink-0">
        <span data-card={card} className="relative block w-13">
          <SmallGuest name={faceOf(card).name} palette={view.options.ruleSet} />
          {card === peasants[0] && peasants.length > 1 && (
            <b className="absolute right-0 bottom-0 rounded-tl-md bg-ink px-1">×{peasants.length}</b>
          )}
        </span>
      </span>
    ));
  return (
    <div className="flex h-19 items-center justify-between gap-1">
      <fieldset data-place={`hand ${seat}`} aria-label={t("handOf", { name })} className="flex min-w-0">
        {fan([...ascending(hand.filter((card) => !isPeasant(card))), ...peasants.slice(0, 1)])}
        {hand.length === 0 && <span className="text-muted">{t("emptyHand")}</span>}
      </fieldset>
      {corpses.length > 0 && (
        <fieldset
          aria-label={t("corpsesOf", { name })}
          className="flex min-w-22 items-center rounded-lg bg-blood p-1 **:[[role=img]]:grayscale"
        >
          <Icon name="corpse" className="mr-1 text-white" />
          {fan(ascending(corpses))}
        </fieldset>
      )}
    </div>
  );
}
