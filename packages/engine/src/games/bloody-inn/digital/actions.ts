import { type Refusal, remove, type Seat } from "../../../core";
import { addAnnex, buryUnder, freePlaces, playerAt } from "../books";
import { type Card, type CardType, faceOf, isPeasant } from "../cards";
import { refuse } from "../refusals";
import { isBuildable } from "../rule-sets";
import type { Action, InnBoard, InnEvent, InnPlayer } from "./state";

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

export function hasAptitude({ rules }: InnBoard, verb: Verb, card: Card): boolean {
  return isPeasant(card) ? verb === "build" && rules.peasantsBuild : faceOf(card).type === APTITUDE[verb];
}

export function comesBack(board: InnBoard, player: InnPlayer, verb: Verb, card: Card): boolean {
  return hasAptitude(board, verb, card) || (verb === "bury" && player.perks.buriersReturn > 0);
}

/** The rooms on which building this card could put its key or token. */
export function roomsFor({ rooms }: InnBoard, card: Card): number[] {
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
  board: InnBoard,
  player: InnPlayer,
  verb: "bribe" | "kill",
  targets: Card[],
): Refusal | null {
  if (!targets.some(isPeasant)) {
    const lodged = targets.every(
      (card, index) => board.rooms.some(({ guest }) => guest === card) && targets.indexOf(card) === index,
    );
    if (!lodged) return refuse("notThere");
    return targets.length > 1 && !takesMany(player, verb) ? refuse("oneAtATime") : null;
  }
  if (!targets.every(isPeasant)) return refuse("guestsOrPeasants");
  if (!areAmong(targets, board.bistro)) return refuse("notThere");
  if (verb === "kill")
    return board.rules.bistroKillable && targets.length === 1 ? null : refuse("bistroIsSafe");
  return targets.length > mostPeasants(player)
    ? refuse("tooManyPeasants", { max: mostPeasants(player) })
    : null;
}

function checkTargets(board: InnBoard, player: InnPlayer, action: Action): Refusal | null {
  const { targets } = action;
  const [card] = targets;
  if (card === undefined) return refuse("notThere");
  if (action.type === "bribe" || action.type === "kill")
    return checkVictims(board, player, action.type, targets);
  if (!areAmong(targets, action.type === "build" ? player.hand : player.corpses)) return refuse("notThere");
  if (targets.length > 1 && !takesMany(player, action.type)) return refuse("oneAtATime");

  if (action.type === "build") {
    if (!isBuildable(board.rules, faceOf(card))) return refuse("notBuildable");
    const rooms = roomsFor(board, card);
    return (action.room === undefined ? rooms.length === 0 : rooms.includes(action.room))
      ? null
      : refuse("chooseRoom");
  }
  if (action.owners.length !== targets.length) return refuse("malformed");
  for (const owner of action.owners) {
    if (owner >= board.players.length) return refuse("notSeated");
    if (action.owners.filter((other) => other === owner).length > freePlaces(playerAt(board, owner)))
      return refuse("annexesFull", { places: playerAt(board, owner).places });
  }
  return null;
}

export function checkAction(board: InnBoard, seat: Seat, action: Action): Refusal | null {
  const player = playerAt(board, seat);
  const { type, targets, pay } = action;
  const refusal = checkTargets(board, player, action);
  if (refusal) return refusal;
  const least = leastCost(player, type, targets);
  const have = player.hand.length - (type === "build" ? 1 : 0);
  if (have < least) return refuse("handTooSmall", { need: least, have });
  // A discount may be declined, to be rid of cards that would want wages.
  const valid =
    pay.length >= least &&
    pay.length <= fullCost(targets) &&
    areAmong(pay, player.hand) &&
    !pay.includes(targets[0] as Card);
  return valid ? null : refuse("wrongPayment", { min: least, max: fullCost(targets) });
}

export function sendAway(board: InnBoard, player: InnPlayer, card: Card): void {
  remove(player.hand, card);
  (isPeasant(card) ? board.bistro : board.exit).push(card);
}

function takeVictim(board: InnBoard, card: Card): void {
  if (isPeasant(card)) remove(board.bistro, card);
  else for (const room of board.rooms) if (room.guest === card) room.guest = null;
}

/** Carries out an action that `checkAction` has passed. */
export function takeAction(board: InnBoard, seat: Seat, action: Action, events: InnEvent[]): void {
  const player = playerAt(board, seat);
  const returned: Card[] = [];
  events.push({ type: "acted", to: "all", seat, move: action, returned, forced: false });
  for (const card of action.pay) {
    const released = action.type === "bury" && action.release?.includes(card);
    if (released ? hasAptitude(board, action.type, card) : comesBack(board, player, action.type, card))
      returned.push(card);
    else sendAway(board, player, card);
  }

  for (let index = 0; index < action.targets.length; index++) {
    const card = action.targets[index] as Card;
    const { name, pocket, effect } = faceOf(card);
    switch (action.type) {
      case "bribe":
        takeVictim(board, card);
        player.hand.push(card);
        break;
      case "kill":
        takeVictim(board, card);
        player.corpses.push(card);
        break;
      case "bury":
        remove(player.corpses, card);
        board.gone.push(card);
        buryUnder(board, seat, action.owners[index] as Seat, pocket, events);
        break;
      case "build": {
        remove(player.hand, card);
        board.gone.push(card);
        addAnnex(board, seat, name, events);
        const room = action.room === undefined ? undefined : board.rooms[action.room];
        if (room && effect.places) room[effect.places] = seat;
      }
    }
  }
}
