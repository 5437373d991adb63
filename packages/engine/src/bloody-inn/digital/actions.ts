import { type Refusal, remove, type Seat } from "../../core";
import { addAnnex, buryUnder, freePlaces, playerAt } from "../books";
import { type Card, type CardType, faceOf, isPeasant } from "../cards";
import { no } from "../refusals";
import { isBuildable } from "../rule-sets";
import type { Action, InnEvent, InnPlayer, Table } from "./state";

export type Verb = Action["type"];

const APTITUDE: Record<Verb, CardType> = {
  bribe: "merchant",
  build: "artisan",
  kill: "police",
  bury: "clergy",
};

export const mostPeasants = ({ perks }: InnPlayer): number => (perks.morePeasants > 0 ? 4 : 2);

/** Whether one action may have several guests or corpses as its targets. */
export function takesMany({ perks }: InnPlayer, verb: Verb): boolean {
  return (
    (verb === "bribe"
      ? perks.bribeMany
      : verb === "kill"
        ? perks.killMany
        : verb === "bury"
          ? perks.buryMany
          : 0) > 0
  );
}

export function fullCost(targets: readonly Card[]): number {
  let ranks = 0;
  for (const card of targets) ranks += faceOf(card).rank;
  return ranks;
}

export function discountOn({ perks }: InnPlayer, verb: Verb): number {
  return verb === "bribe"
    ? perks.bribeDiscount
    : verb === "build"
      ? perks.buildDiscount
      : verb === "bury"
        ? perks.buryDiscount
        : 0;
}

export const leastCost = (player: InnPlayer, verb: Verb, targets: readonly Card[]): number =>
  Math.max(0, fullCost(targets) - discountOn(player, verb));

export function hasAptitude({ rules }: Table, verb: Verb, card: Card): boolean {
  return isPeasant(card) ? verb === "build" && rules.peasantsBuild : faceOf(card).type === APTITUDE[verb];
}

export function comesBack(table: Table, player: InnPlayer, verb: Verb, card: Card): boolean {
  return hasAptitude(table, verb, card) || (verb === "bury" && player.perks.buriersReturn > 0);
}

/** The rooms on which building this card could put its key or token. */
export function roomsFor({ rooms }: Table, card: Card): number[] {
  const { places } = faceOf(card).effect;
  const open: number[] = [];
  for (let index = 0; places && index < rooms.length; index++)
    if (rooms[index]?.[places] === null) open.push(index);
  return open;
}

function areAmong(cards: readonly Card[], among: readonly Card[]): boolean {
  return cards.every((card, index) => among.includes(card) && cards.indexOf(card) === index);
}

function checkVictims(
  table: Table,
  player: InnPlayer,
  verb: "bribe" | "kill",
  targets: Card[],
): Refusal | null {
  if (!targets.some(isPeasant)) {
    const lodged = targets.every(
      (card, index) => table.rooms.some(({ guest }) => guest === card) && targets.indexOf(card) === index,
    );
    if (!lodged) return no("notThere");
    return targets.length > 1 && !takesMany(player, verb) ? no("oneAtATime") : null;
  }
  if (!targets.every(isPeasant)) return no("guestsOrPeasants");
  if (!areAmong(targets, table.bistro)) return no("notThere");
  if (verb === "kill") return table.rules.bistroKillable && targets.length === 1 ? null : no("bistroIsSafe");
  return targets.length > mostPeasants(player) ? no("tooManyPeasants", { max: mostPeasants(player) }) : null;
}

function checkTargets(table: Table, player: InnPlayer, action: Action): Refusal | null {
  const { targets } = action;
  const [card] = targets;
  if (card === undefined) return no("notThere");
  if (action.type === "bribe" || action.type === "kill")
    return checkVictims(table, player, action.type, targets);
  if (!areAmong(targets, action.type === "build" ? player.hand : player.corpses)) return no("notThere");
  if (targets.length > 1 && !takesMany(player, action.type)) return no("oneAtATime");

  if (action.type === "build") {
    if (!isBuildable(table.rules, faceOf(card))) return no("notBuildable");
    const rooms = roomsFor(table, card);
    return (action.room === undefined ? rooms.length === 0 : rooms.includes(action.room))
      ? null
      : no("chooseRoom");
  }
  if (action.owners.length !== targets.length) return no("malformed");
  for (const owner of action.owners) {
    if (owner >= table.players.length) return no("notSeated");
    if (action.owners.filter((other) => other === owner).length > freePlaces(playerAt(table, owner)))
      return no("annexesFull");
  }
  return null;
}

export function checkAction(table: Table, seat: Seat, action: Action): Refusal | null {
  const player = playerAt(table, seat);
  const { type, targets, pay } = action;
  const refusal = checkTargets(table, player, action);
  if (refusal) return refusal;
  const least = leastCost(player, type, targets);
  const have = player.hand.length - (type === "build" ? 1 : 0);
  if (have < least) return no("handTooSmall", { need: least, have });
  // A discount may be declined, to be rid of cards that would want wages.
  const valid =
    pay.length >= least &&
    pay.length <= fullCost(targets) &&
    areAmong(pay, player.hand) &&
    !pay.includes(targets[0] as Card);
  return valid ? null : no("wrongPayment", { min: least, max: fullCost(targets) });
}

export function sendAway(table: Table, player: InnPlayer, card: Card): void {
  remove(player.hand, card);
  (isPeasant(card) ? table.bistro : table.exit).push(card);
}

function takeVictim(table: Table, card: Card): void {
  if (isPeasant(card)) remove(table.bistro, card);
  else for (const room of table.rooms) if (room.guest === card) room.guest = null;
}

/** Carries out an action that `checkAction` has passed. */
export function takeAction(table: Table, seat: Seat, action: Action, events: InnEvent[]): void {
  const player = playerAt(table, seat);
  const returned: Card[] = [];
  events.push({ type: "acted", to: "all", seat, move: action, returned, forced: false });
  for (const card of action.pay) {
    const released = action.type === "bury" && action.release?.includes(card);
    if (released ? hasAptitude(table, action.type, card) : comesBack(table, player, action.type, card))
      returned.push(card);
    else sendAway(table, player, card);
  }

  for (let index = 0; index < action.targets.length; index++) {
    const card = action.targets[index] as Card;
    const { name, pocket, effect } = faceOf(card);
    switch (action.type) {
      case "bribe":
        takeVictim(table, card);
        player.hand.push(card);
        break;
      case "kill":
        takeVictim(table, card);
        player.corpses.push(card);
        break;
      case "bury":
        remove(player.corpses, card);
        table.gone.push(card);
        buryUnder(table, seat, action.owners[index] as Seat, pocket, events);
        break;
      case "build": {
        remove(player.hand, card);
        table.gone.push(card);
        addAnnex(table, seat, name, events);
        const room = action.room === undefined ? undefined : table.rooms[action.room];
        if (room && effect.places) room[effect.places] = seat;
      }
    }
  }
}
