import {
  createRandom,
  type Refusal,
  randomBelow,
  range,
  remove,
  type Seat,
  type Seed,
  shuffle,
  without,
} from "../../../core";
import { earn, newInnkeeper, noteWealth, playerAt, post } from "../books";
import { type Card, faceOf, GUEST_COUNT } from "../cards";
import { checkLaunder, exchange, fineRange } from "../purse";
import { refuse } from "../refusals";
import type { InnOptions } from "../rule-sets";
import { ACTIONS_A_NIGHT, STARTING_PEASANTS, switchesFor } from "../rule-sets";
import type { InnMove } from "../schemas";
import { checkAction, takeAction } from "./actions";
import { canOnlyPass, wageEarners } from "./choices";
import { checkOut, closeInn, dismiss, endDay, investigate, rentAndWages, takeFine } from "./morning";
import type { GuestRoom, Inn, InnEvent } from "./state";

export function setupInn(options: InnOptions, seats: number, seed: Seed): Inn {
  const rules = switchesFor(options, seats);
  const random = createRandom(seed);
  const leftOut = shuffle(random, range(GUEST_COUNT));
  const inn: Inn = {
    options,
    rules,
    players: range(seats).map((seat) => ({
      ...newInnkeeper(rules),
      hand: range(STARTING_PEASANTS, GUEST_COUNT + seat * STARTING_PEASANTS),
      corpses: [],
      lodgesInOrder: false,
      unpaid: 0,
    })),
    wealth: [],
    day: 1,
    season: 1,
    phase: "evening",
    first: randomBelow(random, seats),
    turn: 0,
    asked: [],
    lastToAct: null,
    rooms: range(rules.rooms).map((room) => ({
      key: room < seats ? room : null,
      service: null,
      guest: null,
    })),
    bistro: range(rules.bistroPeasants, GUEST_COUNT + seats * STARTING_PEASANTS),
    exit: [],
    gone: [],
    result: null,
    deck: leftOut.splice(0, rules.deck),
    leftOut,
    random,
  };
  noteWealth(inn);
  // No money moves on the first evening, so the rooms themselves tell all that happened.
  proceed(inn, []);
  return inn;
}

function lodge(inn: Inn, seat: Seat, index: number, events: InnEvent[]): void {
  const room = inn.rooms[index] as GuestRoom;
  const card = inn.deck.pop() as Card;
  room.guest = card;
  inn.turn++;
  events.push({ type: "lodged", to: "all", seat, room: index, card });
  if (room.service !== null) earn(inn, room.service, "roomService", faceOf(card).rank, events);
}

function continueEvening(inn: Inn, events: InnEvent[]): void {
  const { rules, rooms, players } = inn;
  const index = rooms.findIndex(({ guest }) => guest === null);
  const next = rooms[index];
  if (next && inn.deck.length > 0) {
    const seat = rules.lodgeInTurn ? (inn.first + inn.turn) % players.length : inn.first;
    const matters = rooms.some(
      ({ guest, key, service }) => guest === null && (key !== next.key || service !== next.service),
    );
    if (matters && !rules.lodgeInRoomOrder && !playerAt(inn, seat).lodgesInOrder) inn.asked.push(seat);
    else lodge(inn, seat, index, events);
  } else if (rules.shortLastDaySkipped && inn.season === 2 && inn.turn < players.length) {
    events.push({ type: "daySkipped", to: "all" });
    checkOut(inn, events);
    closeInn(inn, events);
  } else {
    for (const player of players) player.lodgesInOrder = false;
    inn.phase = "night";
    inn.turn = 0;
    inn.lastToAct = null;
  }
}

function continueNight(inn: Inn, events: InnEvent[]): void {
  const seat = (inn.first + inn.turn) % inn.players.length;
  if (inn.turn === inn.players.length * ACTIONS_A_NIGHT) {
    inn.phase = "dawn";
    if (inn.lastToAct !== null) inn.asked.push(inn.lastToAct);
  } else if (canOnlyPass(inn, seat)) {
    inn.turn++;
    events.push({ type: "acted", to: "all", seat, move: { type: "pass" }, returned: [], forced: true });
  } else inn.asked.push(seat);
}

/** Runs the day on until someone has a real choice to make. */
function proceed(inn: Inn, events: InnEvent[]): void {
  while (inn.asked.length === 0 && inn.phase !== "over") {
    if (inn.phase === "evening") continueEvening(inn, events);
    else if (inn.phase === "night") continueNight(inn, events);
    else if (inn.phase === "dawn") investigate(inn, events);
    else if (inn.phase === "fines") rentAndWages(inn, events);
    else endDay(inn, events);
  }
}

function act(inn: Inn, seat: Seat, move: InnMove, events: InnEvent[]): Refusal | null {
  if (move.type === "pass" || move.type === "launder") {
    const refusal = move.type === "launder" && checkLaunder(playerAt(inn, seat), move.checks);
    if (refusal) return refusal;
    events.push({ type: "acted", to: "all", seat, move, returned: [], forced: false });
    if (move.type === "launder") post(inn, seat, "launder", exchange(move.checks), events);
  } else if (move.type === "bribe" || move.type === "build" || move.type === "kill" || move.type === "bury") {
    const refusal = checkAction(inn, seat, move);
    if (refusal) return refusal;
    takeAction(inn, seat, move, events);
  } else return refuse("notNow");
  inn.turn++;
  inn.lastToAct = seat;
  return null;
}

function answer(inn: Inn, seat: Seat, move: InnMove, events: InnEvent[]): Refusal | null {
  const { phase } = inn;
  const player = playerAt(inn, seat);
  if (phase === "night") return act(inn, seat, move, events);
  if (phase === "evening" && move.type === "lodge") {
    if (inn.rooms[move.room]?.guest !== null) return refuse("roomTaken");
    lodge(inn, seat, move.room, events);
  } else if (phase === "evening" && move.type === "lodgeRest") player.lodgesInOrder = true;
  else if (phase === "fines" && move.type === "payFine") {
    const allowed = fineRange(player, player.corpses.length);
    if (move.checks < allowed.min || move.checks > allowed.max) return refuse("fineChoice", allowed);
    takeFine(inn, seat, move.checks, events);
  } else if (phase === "wages" && move.type === "dismiss") {
    if (move.cards.length !== player.unpaid || !without(wageEarners(inn, player), move.cards))
      return refuse("wrongLeavers", { count: player.unpaid });
    dismiss(inn, seat, move.cards, events);
  } else if (phase !== "dawn" || move.type !== "endNight") return refuse("notNow");
  return null;
}

/** Makes a move in place, with all that follows from it by itself. Tables and bots' playouts both come through here. */
export function play(inn: Inn, seat: Seat, move: InnMove, events: InnEvent[]): Refusal | null {
  const refusal = inn.asked.includes(seat) ? answer(inn, seat, move, events) : refuse("notNow");
  if (refusal) return refusal;
  remove(inn.asked, seat);
  proceed(inn, events);
  return null;
}
