import { pick, type Random, type Seat, shuffle } from "../../core";
import { freePlaces, playerAt } from "../books";
import { type Card, faceOf, isPeasant } from "../cards";
import { fineRange, launderRange } from "../purse";
import { isBuildable } from "../rule-sets";
import type { InnMove } from "../schemas";
import { comesBack, discountOn, leastCost, mostPeasants, roomsFor, type Verb } from "./actions";
import type { InnPlayer, NightMove, Table } from "./state";

/** What it hurts to lose: nothing for a card that comes back, then peasants, then by rank. */
function lossOf(table: Table, player: InnPlayer, verb: Verb, card: Card): number {
  if (comesBack(table, player, verb, card)) return 0;
  return isPeasant(card) ? 1 : 2 + faceOf(card).rank;
}

/** As much of the least cost as the hand can meet, with the cards that it hurts least to pay. */
export function cheapestPayment(
  table: Table,
  player: InnPlayer,
  verb: Verb,
  targets: readonly Card[],
): Card[] {
  const cost = leastCost(player, verb, targets);
  const pay: Card[] = [];
  for (let loss = 0; loss <= 5 && pay.length < cost; loss++) {
    for (const card of player.hand) {
      if (pay.length < cost && card !== targets[0] && lossOf(table, player, verb, card) === loss)
        pay.push(card);
    }
  }
  return pay;
}

/** An action before its payment is chosen. `detail` is an annex's owner, a room, or a number of peasants or checks. */
export type Visit = (type: NightMove["type"], card: Card, detail: number) => void;

const NONE = -1;

/**
 * Visits every action that a seat can afford with a single target, and every bribe of peasants.
 * It builds nothing, so a caller that wants only one of them pays only for that one.
 */
export function visitActions(table: Table, seat: Seat, visit: Visit): void {
  const player = playerAt(table, seat);
  const held = player.hand.length;
  const bribes = held + discountOn(player, "bribe");
  const builds = held - 1 + discountOn(player, "build");
  const buries = held + discountOn(player, "bury");

  for (const { guest } of table.rooms) {
    if (guest === null) continue;
    const { rank } = faceOf(guest);
    if (rank <= bribes) visit("bribe", guest, 1);
    if (rank <= held) visit("kill", guest, NONE);
  }
  const peasant = table.bistro[0];
  if (peasant !== undefined) {
    for (let count = Math.min(table.bistro.length, mostPeasants(player)); count > 0; count--)
      visit("bribe", peasant, count);
    if (table.rules.bistroKillable) visit("kill", peasant, NONE);
  }
  for (const card of player.hand) {
    const face = faceOf(card);
    if (face.rank > builds || !isBuildable(table.rules, face)) continue;
    const rooms = face.effect.places && roomsFor(table, card);
    if (rooms?.length) for (const room of rooms) visit("build", card, room);
    else visit("build", card, NONE);
  }
  for (const corpse of player.corpses) {
    if (faceOf(corpse).rank > buries) continue;
    for (let owner = 0; owner < table.players.length; owner++)
      if (freePlaces(playerAt(table, owner)) > 0) visit("bury", corpse, owner);
  }
  const { min, max } = launderRange(player);
  for (let checks = min; checks <= max; checks++) visit(checks === 0 ? "pass" : "launder", NONE, checks);
}

/** The move for a visited action, by default with the cheapest payment. */
export function actionFor(
  table: Table,
  seat: Seat,
  type: NightMove["type"],
  card: Card,
  detail: number,
  choosePayment: (table: Table, player: InnPlayer, verb: Verb, targets: Card[]) => Card[] = cheapestPayment,
): NightMove {
  if (type === "pass") return { type };
  if (type === "launder") return { type, checks: detail };
  const targets = type === "bribe" && isPeasant(card) ? table.bistro.slice(0, detail) : [card];
  const pay = choosePayment(table, playerAt(table, seat), type, targets);
  if (type === "bury") return { type, targets, pay, owners: [detail] };
  return type === "build" && detail !== NONE ? { type, targets, pay, room: detail } : { type, targets, pay };
}

export function canOnlyPass(table: Table, seat: Seat): boolean {
  const { min, max } = launderRange(playerAt(table, seat));
  if (min < max) return false;
  // Nearly always some guest can be killed, which settles it without listing everything.
  const held = playerAt(table, seat).hand.length;
  for (const { guest } of table.rooms) if (guest !== null && faceOf(guest).rank <= held) return false;
  let choices = 0;
  visitActions(table, seat, () => choices++);
  return choices === 1;
}

export function wageEarners({ rules }: Table, { hand }: InnPlayer): Card[] {
  return rules.peasantsDrawWages ? hand : hand.filter((card) => !isPeasant(card));
}

/** The lowest ranks leave first, and peasants before guests. */
export function leastMissed(table: Table, player: InnPlayer): Card[] {
  return wageEarners(table, player)
    .toSorted((a, b) => faceOf(a).pocket - faceOf(b).pocket)
    .slice(0, player.unpaid);
}

/** What an asked seat does when its time runs out. */
export function defaultMove(table: Table, seat: Seat): InnMove {
  const player = playerAt(table, seat);
  switch (table.phase) {
    case "evening":
      return { type: "lodgeRest" };
    case "dawn":
      return { type: "endNight" };
    case "fines":
      return { type: "payFine", checks: fineRange(player, player.corpses.length).min };
    case "wages":
      return { type: "dismiss", cards: leastMissed(table, player) };
    default:
      return { type: "pass" };
  }
}

/** An asked seat's choices. Where cards are paid or dismissed, only the cheapest way is listed. */
export function listMoves(table: Table, seat: Seat): InnMove[] {
  const moves: InnMove[] = [];
  if (table.phase === "night")
    visitActions(table, seat, (type, card, detail) => moves.push(actionFor(table, seat, type, card, detail)));
  else if (table.phase === "evening") {
    for (let room = 0; room < table.rooms.length; room++)
      if (table.rooms[room]?.guest === null) moves.push({ type: "lodge", room });
  } else if (table.phase === "fines") {
    const player = playerAt(table, seat);
    const { min, max } = fineRange(player, player.corpses.length);
    for (let checks = min; checks <= max; checks++) moves.push({ type: "payFine", checks });
  } else moves.push(defaultMove(table, seat));
  return moves;
}

export function randomMove(table: Table, seat: Seat, random: Random): InnMove | null {
  if (!table.asked.includes(seat)) return null;
  if (table.phase === "wages") {
    const player = playerAt(table, seat);
    return {
      type: "dismiss",
      cards: shuffle(random, [...wageEarners(table, player)]).slice(0, player.unpaid),
    };
  }
  if (table.phase !== "night") return pick(random, listMoves(table, seat));
  // Only the chosen action is built, with its payment.
  const actions: [NightMove["type"], Card, number][] = [];
  visitActions(table, seat, (type, card, detail) => actions.push([type, card, detail]));
  const [type, card, detail] = pick(random, actions);
  return actionFor(table, seat, type, card, detail);
}
