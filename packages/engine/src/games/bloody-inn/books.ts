import type { Seat } from "../../core";
import { CARDS, type CardName, type Perk } from "./cards";
import { type Change, fine, gain, type Purse, wealthOf } from "./purse";
import type { Switches } from "./rule-sets";

// The bookkeeping that the ledger and the digital game share: every franc moves through `post`.

export const REASONS = [
  "burial",
  "annex",
  "roomService",
  "rent",
  "gardens",
  "bonus",
  "launder",
  "fine",
  "wages",
  "correction",
] as const;
export type Reason = (typeof REASONS)[number];

const GARDENS_PAY = 2;

export interface Innkeeper extends Purse {
  /** In the order built. The Barn is not among them. */
  annexes: CardName[];
  perks: Record<Perk, number>;
  /** Places are all alike, so only their number matters, and not which annex has them. */
  places: number;
  /** Corpses under this player's annexes, whoever buried them. */
  buried: number;
  /** What each reason has added to their wealth, in the order of `REASONS`. */
  takings: number[];
  lost: number;
  latestFine?: { day: number; francs: number } | undefined;
}

export interface Books<Player extends Innkeeper = Innkeeper> {
  rules: Switches;
  players: Player[];
  /** Everyone's wealth at the start and after each morning. */
  wealth: number[][];
}

export interface Payment extends Change {
  type: "payment";
  to: "all";
  seat: Seat;
  reason: Reason;
  balance: Purse;
}

/** Where payments are written. */
export interface Receipts {
  push(payment: Payment): unknown;
}

export const playerAt = <Player extends Innkeeper>(books: { players: Player[] }, seat: Seat): Player =>
  books.players[seat] as Player;

export function newInnkeeper(rules: Switches): Innkeeper {
  return {
    cash: rules.startingCash,
    checks: 1,
    annexes: [],
    perks: {
      bribeDiscount: 0,
      buildDiscount: 0,
      buryDiscount: 0,
      bribeMany: 0,
      killMany: 0,
      buryMany: 0,
      morePeasants: 0,
      buriersReturn: 0,
      freeWage: 0,
      gardens: 0,
    },
    places: rules.barn ? 1 : 0,
    buried: 0,
    takings: REASONS.map(() => 0),
    lost: 0,
  };
}

export function post(books: Books, seat: Seat, reason: Reason, change: Change, receipts: Receipts): void {
  const { cash, checks, lost } = change;
  if (cash === 0 && checks === 0 && lost === 0) return;
  const player = playerAt(books, seat);
  player.cash += cash;
  player.checks += checks;
  player.lost += lost;
  (player.takings[REASONS.indexOf(reason)] as number) += wealthOf(change);
  const balance = { cash: player.cash, checks: player.checks };
  receipts.push({ type: "payment", to: "all", seat, reason, cash, checks, lost, balance });
}

export function earn(books: Books, seat: Seat, reason: Reason, francs: number, receipts: Receipts): void {
  if (francs > 0)
    post(books, seat, reason, gain(playerAt(books, seat), francs, books.rules.unlimitedWealth), receipts);
}

export const freePlaces = ({ places, buried }: Innkeeper): number => Math.max(0, places - buried);

export function buryUnder(books: Books, seat: Seat, owner: Seat, pocket: number, receipts: Receipts): void {
  playerAt(books, owner).buried++;
  earn(books, seat, "burial", owner === seat ? pocket : pocket / 2, receipts);
  if (owner !== seat) earn(books, owner, "burial", pocket / 2, receipts);
}

/** What a card would pay at once if this player built it. */
export function buildingPays(player: Innkeeper, name: CardName): number {
  const { type, effect } = CARDS[name];
  if (!effect.paysPerAnnex) return effect.pays ?? 0;
  let francs = 1;
  for (const annex of player.annexes) if (CARDS[annex].type === type) francs++;
  return francs;
}

/** `alike` is how many annexes of its type they then have, where the books do not know of all. */
export function addAnnex(books: Books, seat: Seat, name: CardName, receipts: Receipts, alike?: number): void {
  const player = playerAt(books, seat);
  const { rank, effect } = CARDS[name];
  earn(books, seat, "annex", (effect.paysPerAnnex && alike) || buildingPays(player, name), receipts);
  player.annexes.push(name);
  player.places += rank;
  if (effect.perk) player.perks[effect.perk]++;
}

export function payFine(books: Books, seat: Seat, corpses: number, checks: number, receipts: Receipts): void {
  const player = playerAt(books, seat);
  const change = fine(player, corpses, checks);
  if (wealthOf(change) < 0) player.latestFine = { day: books.wealth.length, francs: -wealthOf(change) };
  post(books, seat, "fine", change, receipts);
}

export function collectRent(books: Books, seat: Seat, rent: number, receipts: Receipts): void {
  earn(books, seat, "rent", rent, receipts);
  earn(books, seat, "gardens", playerAt(books, seat).perks.gardens * GARDENS_PAY, receipts);
}

export const wagesDue = (player: Innkeeper, accomplices: number): number =>
  Math.max(0, accomplices - player.perks.freeWage);

/** Pays all the wages that cash allows, and returns how many accomplices must leave. */
export function payWages(books: Books, seat: Seat, accomplices: number, receipts: Receipts): number {
  const player = playerAt(books, seat);
  const due = wagesDue(player, accomplices);
  const paid = Math.min(due, player.cash);
  post(books, seat, "wages", { cash: 0 - paid, checks: 0, lost: 0 }, receipts);
  return due - paid;
}

export function noteWealth(books: Books): void {
  books.wealth.push(books.players.map(wealthOf));
}
