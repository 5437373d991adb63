import type { Action } from "@nightkeeper/engine/bloody-inn";
import {
  checkAction,
  comesBack,
  faceOf,
  foresee,
  freePlaces,
  fullCost,
  hasAptitude,
  isPeasant,
  leastCost,
  mostPeasants,
  playerAt,
  roomsFor,
  takesMany,
} from "@nightkeeper/engine/bloody-inn";
import { ascending, itemAt, range, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Choice } from "@/ui/Choice";
import { Toggle } from "@/ui/Toggle";
import { Payments } from "../Payments";
import { DoorPlate } from "./InnFront";
import type { LiveMatch } from "./live-match";
import { plan, usesOf } from "./planning";
import { TableCard } from "./TableCard";

interface Props {
  live: LiveMatch;
  seat: Seat;
  card: number;
  action: Action;
  onChange(action: Action): void;
}

export const toggled = (cards: number[], card: number): number[] =>
  cards.includes(card) ? cards.filter((other) => other !== card) : [...cards, card];

/** The details of an action, each with its usual answer already chosen. */
export function ActionForm({ live, seat, card, action, onChange }: Props): ReactNode {
  const t = useTranslations("bloodyInnLive.action");
  const inn = useTranslations("bloodyInn");
  const { view } = live.game;
  const player = playerAt(view, seat);
  const { type: verb, targets, pay } = action;
  const retarget = (changed: number[]): void => onChange(plan(view, seat, verb, changed));
  const others = takesMany(player, verb)
    ? usesOf(view, seat, card).alongside.filter((other) => other !== card)
    : [];
  const mostAtOnce =
    verb === "bribe" && isPeasant(card) ? Math.min(view.bistro.length, mostPeasants(player)) : 1;
  const rooms = verb === "build" ? roomsFor(view, card) : [];
  const owners = range(view.players.length).filter((owner) => freePlaces(playerAt(view, owner)) > 0);
  const least = leastCost(player, verb, targets);

  const released = action.type === "bury" ? (action.release ?? []) : [];
  const returns = (paid: number): boolean => comesBack(view, player, verb, paid) && !released.includes(paid);
  const mayRelease = pay.filter(
    (paid) => comesBack(view, player, verb, paid) && !hasAptitude(view, verb, paid),
  );
  // With the price already met, a tapped card takes the place of the first one chosen.
  const togglePay = (paid: number): void =>
    onChange({ ...action, pay: toggled(pay, paid).slice(-fullCost(targets)) });

  return (
    <>
      {mostAtOnce > 1 && (
        <Choice
          legend={t("howMany")}
          options={range(mostAtOnce, 1).map((value) => ({ value, label: value }))}
          value={targets.length}
          onChange={(count) => retarget(view.bistro.slice(0, count))}
        />
      )}
      {others.length > 0 && (
        <CardRow legend={t("also")}>
          {others.map((other) => (
            <TableCard
              key={other}
              card={other}
              view={view}
              className="w-14"
              pressed={targets.includes(other)}
              onClick={() => retarget(toggled(targets, other))}
            />
          ))}
        </CardRow>
      )}
      {action.type === "build" && rooms.length > 1 && (
        <Choice
          legend={t(faceOf(card).name === "monk" ? "whichKey" : "whichRoom")}
          className="grid-cols-4"
          value={action.room}
          onChange={(room) => onChange({ ...action, room })}
          options={rooms.map((value) => ({
            value,
            label: (
              <span className="rounded bg-ground px-1">
                <DoorPlate room={itemAt(view.rooms, value)} number={value + 1} nameOf={live.nameOf} />
              </span>
            ),
          }))}
        />
      )}
      {action.type === "bury" &&
        owners.length > 1 &&
        targets.map((corpse, index) => (
          <Choice
            key={corpse}
            legend={t("whoseAnnex", { card: inn(`cards.${faceOf(corpse).name}`) })}
            className="grid-cols-2"
            value={action.owners[index]}
            onChange={(owner) => onChange({ ...action, owners: action.owners.with(index, owner) })}
            options={owners.map((value) => ({
              value,
              label: value === seat ? t("ownAnnex") : t("halves", { name: live.nameOf(value) }),
            }))}
          />
        ))}
      {fullCost(targets) > 0 && (
        <CardRow legend={t(least < fullCost(targets) ? "payDiscounted" : "pay", { count: least })}>
          {ascending(player.hand)
            .filter((held) => held !== card)
            .map((held) => (
              <span key={held} className="flex w-14 flex-col gap-1 text-center text-xs leading-tight">
                <TableCard
                  card={held}
                  view={view}
                  className="w-full"
                  pressed={pay.includes(held)}
                  onClick={() => togglePay(held)}
                />
                <span
                  className={
                    returns(held) ? "text-[#93d39a]" : pay.includes(held) ? "text-ember" : "invisible"
                  }
                >
                  {t(returns(held) ? "comesBack" : "leaves")}
                </span>
              </span>
            ))}
        </CardRow>
      )}
      {action.type === "bury" &&
        mayRelease.map((paid) => (
          <Toggle
            key={paid}
            label={t("release", { card: inn(`cards.${faceOf(paid).name}`) })}
            checked={released.includes(paid)}
            onChange={() => onChange({ ...action, release: toggled(released, paid) })}
          />
        ))}
      {!checkAction(view, seat, action) && (
        <Payments payments={foresee(view, seat, action).payments} nameOf={live.nameOf} />
      )}
    </>
  );
}

export function CardRow({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-3 text-muted">{legend}</legend>
      <div className="flex flex-wrap gap-3">{children}</div>
    </fieldset>
  );
}
