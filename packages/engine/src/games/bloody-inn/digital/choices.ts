import { pick, type Random, type Seat, shuffle } from "../../../core";
import { freePlaces, playerAt } from "../books";
import { type Card, faceOf, isPeasant } from "../cards";
import { fineRange, launderRange } from "../purse";
import { isBuildable } from "../rule-sets";
import type { InnMove } from "../schemas";
import { comesBack, discountOn, leastCost, mostPeasants, roomsFor, type Verb } from "./actions";
import type { InnBoard, InnPlayer, NightMove } from "./state";

/** What it hurts to lose: nothing for a card that comes back, then peasants, then by rank. */
function lossOf(board: InnBoard, player: InnPlayer, verb: Verb, card: Card): number {
  if (comesBack(board, player, verb, card)) return 0;
  return isPeasant(card) ? 1 : 2 + faceOf(card).rank;
}

/** As much of the least cost as the hand can meet, with the cards that it hurts least to pay. */
export function cheapestPayment(
  board: InnBoard,
  player: InnPlayer,
  verb: Verb,
  targets: readonly Card[],
): Card[] {
  const cost = leastCost(player, verb, targets);
  const pay: Card[] = [];
  for (let loss = 0; loss <= 5 && pay.length < cost; loss++) {
    for (const card of player.hand) {
      if (pay.length < cost && card !== targets[0] && lossOf(board, player, verb, card) === loss)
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
export function visitActions(board: InnBoard, seat: Seat, visit: Visit): void {
  const player = playerAt(board, seat);
  const held = player.hand.length;
  const bribes = held + discountOn(player, "bribe");
  const builds = held - 1 + discountOn(player, "build");
  const buries = held + discountOn(player, "bury");

  for (const { guest } of board.rooms) {
    if (guest === null) continue;
    const { rank } = faceOf(guest);
    if (rank <= bribes) visit("bribe", guest, 1);
    if (rank <= held) visit("kill", guest, NONE);
  }
  const peasant = board.bistro[0];
  if (peasant !== undefined) {
    for (let count = Math.min(board.bistro.length, mostPeasants(player)); count > 0; count--)
      visit("bribe", peasant, count);
    if (board.rules.bistroKillable) visit("kill", peasant, NONE);
  }
  for (const card of player.hand) {
    const face = faceOf(card);
    if (face.rank > builds || !isBuildable(board.rules, face)) continue;
    const rooms = face.effect.places && roomsFor(board, card);
    if (rooms?.length) for (const room of rooms) visit("build", card, room);
    else visit("build", card, NONE);
  }
  for (const corpse of player.corpses) {
    if (faceOf(corpse).rank > buries) continue;
    for (let owner = 0; owner < board.players.length; owner++)
      if (freePlaces(playerAt(board, owner)) > 0) visit("bury", corpse, owner);
  }
  const { min, max } = launderRange(player);
  for (let checks = min; checks <= max; checks++) visit(checks === 0 ? "pass" : "launder", NONE, checks);
}

/** The move for a visited action, by default with the cheapest payment. */
export function actionFor(
  board: InnBoard,
  seat: Seat,
  type: NightMove["type"],
  card: Card,
  detail: number,
  choosePayment: (
    board: InnBoard,
    player: InnPlayer,
    verb: Verb,
    targets: Card[],
  ) => Card[] = cheapestPayment,
): NightMove {
  if (type === "pass") return { type };
  if (type === "launder") return { type, checks: detail };
  const targets = type === "bribe" && isPeasant(card) ? board.bistro.slice(0, detail) : [card];
  const pay = choosePayment(board, playerAt(board, seat), type, targets);
  if (type === "bury") return { type, targets, pay, owners: [detail] };
  return type === "build" && detail !== NONE ? { type, targets, pay, room: detail } : { type, targets, pay };
}

export function canOnlyPass(board: InnBoard, seat: Seat): boolean {
  const { min, max } = launderRange(playerAt(board, seat));
  if (min < max) return false;
  // Nearly always some guest can be killed, which settles it without listing everything.
  const held = playerAt(board, seat).hand.length;
  for (const { guest } of board.rooms) if (guest !== null && faceOf(guest).rank <= held) return false;
  let choices = 0;
  visitActions(board, seat, () => choices++);
  return choices === 1;
}

export function wageEarners({ rules }: InnBoard, { hand }: InnPlayer): Card[] {
  return rules.peasantsDrawWages ? hand : hand.filter((card) => !isPeasant(card));
}

/** The lowest ranks leave first, and peasants before guests. */
export function leastMissed(board: InnBoard, player: InnPlayer): Card[] {
  return wageEarners(board, player)
    .toSorted((a, b) => faceOf(a).pocket - faceOf(b).pocket)
    .slice(0, player.unpaid);
}

/** What an asked seat does when its time runs out. */
export function defaultMove(board: InnBoard, seat: Seat): InnMove {
  const player = playerAt(board, seat);
  switch (board.phase) {
    case "evening":
      return { type: "lodgeRest" };
    case "dawn":
      return { type: "endNight" };
    case "fines":
      return { type: "payFine", checks: fineRange(player, player.corpses.length).min };
    case "wages":
      return { type: "dismiss", cards: leastMissed(board, player) };
    default:
      return { type: "pass" };
  }
}

/** An asked seat's choices. Where cards are paid or dismissed, only the cheapest way is listed. */
export function listMoves(board: InnBoard, seat: Seat): InnMove[] {
  const moves: InnMove[] = [];
  if (board.phase === "night")
    visitActions(board, seat, (type, card, detail) => moves.push(actionFor(board, seat, type, card, detail)));
  else if (board.phase === "evening") {
    for (let room = 0; room < board.rooms.length; room++)
      if (board.rooms[room]?.guest === null) moves.push({ type: "lodge", room });
  } else if (board.phase === "fines") {
    const player = playerAt(board, seat);
    const { min, max } = fineRange(player, player.corpses.length);
    for (let checks = min; checks <= max; checks++) moves.push({ type: "payFine", checks });
  } else moves.push(defaultMove(board, seat));
  return moves;
}

export function randomMove(board: InnBoard, seat: Seat, random: Random): InnMove | null {
  if (!board.asked.includes(seat)) return null;
  if (board.phase === "wages") {
    const player = playerAt(board, seat);
    return {
      type: "dismiss",
      cards: shuffle(random, [...wageEarners(board, player)]).slice(0, player.unpaid),
    };
  }
  if (board.phase !== "night") return pick(random, listMoves(board, seat));
  // Only the chosen action is built, with its payment.
  const actions: [NightMove["type"], Card, number][] = [];
  visitActions(board, seat, (type, card, detail) => actions.push([type, card, detail]));
  const [type, card, detail] = pick(random, actions);
  return actionFor(board, seat, type, card, detail);
}
