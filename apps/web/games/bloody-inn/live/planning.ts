import type { Action, Verb } from "@nightkeeper/engine/bloody-inn";
import {
  cheapestPayment,
  freePlaces,
  type InnView,
  isPeasant,
  mostPeasants,
  playerAt,
  roomsFor,
} from "@nightkeeper/engine/bloody-inn";
import { itemAt, range, type Seat } from "@nightkeeper/engine/core";

/** What can be done with a card where it lies, and the other cards that could share the action. */
export function usesOf(view: InnView, seat: Seat, card: number): { verbs: Verb[]; alongside: number[] } {
  const { hand, corpses } = playerAt(view, seat);
  const guests = view.rooms.flatMap(({ guest }) => guest ?? []);
  if (guests.includes(card)) return { verbs: ["bribe", "kill"], alongside: guests };
  if (view.bistro.includes(card)) return { verbs: ["bribe", "kill"], alongside: [] };
  if (corpses.includes(card)) return { verbs: ["bury"], alongside: corpses };
  return { verbs: hand.includes(card) ? ["build"] : [], alongside: [] };
}

/** The usual way to take an action: the cheapest payment, the player's own annexes first, and the first room that will do. */
export function plan(view: InnView, seat: Seat, verb: Verb, targets: number[]): Action {
  const pay = cheapestPayment(view, playerAt(view, seat), verb, targets);
  if (verb === "bury") {
    const places = range(view.players.length, seat).flatMap((turn) => {
      const owner = turn % view.players.length;
      return range(freePlaces(playerAt(view, owner))).map(() => owner);
    });
    return { type: verb, targets, pay, owners: targets.map((_, index) => places[index] ?? seat) };
  }
  const [room] = verb === "build" ? roomsFor(view, itemAt(targets, 0)) : [];
  return verb === "build" && room !== undefined
    ? { type: verb, targets, pay, room }
    : { type: verb, targets, pay };
}

export function firstPlan(view: InnView, seat: Seat, verb: Verb, card: number): Action {
  const peasants = verb === "bribe" && isPeasant(card);
  return plan(view, seat, verb, peasants ? view.bistro.slice(0, mostPeasants(playerAt(view, seat))) : [card]);
}
