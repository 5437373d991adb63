import { type Seat, shuffle } from "../../../core";
import { collectRent, noteWealth, payFine, payWages, playerAt } from "../books";
import { type Card, faceOf } from "../cards";
import { fineRange } from "../purse";
import { rentOf } from "../rule-sets";
import { type ExitCounts, scoreGame } from "../scoring";
import { sendAway } from "./actions";
import { leastMissed, wageEarners } from "./choices";
import type { Inn, InnBoard, InnEvent } from "./state";

export const policeInRooms = ({ rooms }: InnBoard): boolean =>
  rooms.some(({ guest }) => guest !== null && faceOf(guest).type === "police");

export function rentDue({ rooms, rules }: InnBoard, seat: Seat): number {
  let rent = 0;
  for (const { key, guest } of rooms)
    if (key === seat && guest !== null) rent += rentOf(rules, faceOf(guest).rank);
  return rent;
}

export function exitCounts({ exit }: InnBoard): ExitCounts {
  const counts = { artisan: 0, merchant: 0, clergy: 0, noble: 0, police: 0, peasant: 0 };
  for (const card of exit) counts[faceOf(card).type]++;
  return counts;
}

export function closeInn(inn: Inn, events: InnEvent[]): void {
  events.push({ type: "closed", to: "all" });
  inn.phase = "over";
  inn.result = scoreGame(
    inn,
    {
      corpses: inn.players.map(({ corpses }) => corpses.length),
      exitStack: exitCounts(inn),
      stoppedEarly: false,
    },
    events,
  );
}

export function takeFine(inn: Inn, seat: Seat, checks: number, events: InnEvent[]): void {
  const player = playerAt(inn, seat);
  events.push({ type: "seized", to: "all", seat, cards: player.corpses });
  payFine(inn, seat, player.corpses.length, checks, events);
  inn.gone.push(...player.corpses);
  player.corpses = [];
}

export function investigate(inn: Inn, events: InnEvent[]): void {
  const police = policeInRooms(inn);
  inn.phase = "fines";
  events.push({ type: "morning", to: "all", police });
  for (let seat = 0; police && seat < inn.players.length; seat++) {
    const player = playerAt(inn, seat);
    if (player.corpses.length === 0) continue;
    const { min, max } = fineRange(player, player.corpses.length);
    if (inn.rules.corpseLosesGame) closeInn(inn, events);
    else if (min === max) takeFine(inn, seat, min, events);
    else inn.asked.push(seat);
  }
}

export function checkOut(inn: Inn, events: InnEvent[]): void {
  const cards: Card[] = [];
  for (const room of inn.rooms) {
    if (room.guest === null) continue;
    cards.push(room.guest);
    inn.exit.push(room.guest);
    room.guest = null;
  }
  events.push({ type: "checkedOut", to: "all", cards });
}

export function dismiss(inn: Inn, seat: Seat, cards: Card[], events: InnEvent[]): void {
  const player = playerAt(inn, seat);
  for (const card of cards) sendAway(inn, player, card);
  player.unpaid = 0;
  events.push({ type: "dismissed", to: "all", seat, cards });
}

export function rentAndWages(inn: Inn, events: InnEvent[]): void {
  inn.phase = "wages";
  for (let seat = 0; seat < inn.players.length; seat++) collectRent(inn, seat, rentDue(inn, seat), events);
  checkOut(inn, events);
  for (let seat = 0; seat < inn.players.length; seat++) {
    const player = playerAt(inn, seat);
    const earners = wageEarners(inn, player);
    player.unpaid = payWages(inn, seat, earners.length, events);
    if (player.unpaid === 0) continue;
    const allAlike = earners.every((card) => faceOf(card) === faceOf(earners[0] as Card));
    if (allAlike || player.unpaid === earners.length) dismiss(inn, seat, leastMissed(inn, player), events);
    else inn.asked.push(seat);
  }
}

export function endDay(inn: Inn, events: InnEvent[]): void {
  noteWealth(inn);
  if (inn.deck.length === 0 && inn.season === 1) {
    inn.season = 2;
    inn.deck = shuffle(inn.random, inn.exit);
    inn.exit = [];
    inn.gone.push(...inn.leftOut.splice(0));
    events.push({ type: "reshuffled", to: "all", size: inn.deck.length });
  }
  if (inn.deck.length === 0) {
    closeInn(inn, events);
    return;
  }
  inn.day++;
  inn.first = (inn.first + 1) % inn.players.length;
  inn.phase = "evening";
  inn.turn = 0;
  events.push({ type: "evening", to: "all", day: inn.day });
}
