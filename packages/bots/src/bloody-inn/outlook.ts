import {
  buildingPays,
  CARDS,
  CASH_CAP,
  type Card,
  type CardFace,
  comesBack,
  faceOf,
  freePlaces,
  type Inn,
  type InnPlayer,
  isBuildable,
  leastCost,
  playerAt,
  rentDue,
  type Verb,
  wageEarners,
  wagesDue,
} from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { type Weights, weightsFor } from "./weights";

/** About this share of the first season's guests check out alive, and come again in the second. */
const RETURNING = 0.7;

function nightsAfterThis({ season, deck, exit, rooms }: Inn): number {
  const secondSeason = season === 1 ? exit.length + (deck.length + rooms.length) * RETURNING : 0;
  return Math.ceil(deck.length / rooms.length) + secondSeason / rooms.length;
}

/** How things stand for one seat, and what its cards are worth to it, in francs. Worked out once for each decision. */
export class Outlook {
  readonly weights: Weights;
  readonly player: InnPlayer;
  readonly nights: number;
  /** Falls from 1 to 0 as the game runs out, and with it the worth of anything that pays later. */
  readonly future: number;
  readonly actsAgainTonight: boolean;
  readonly police: number = 0;
  readonly rivalPlaces: number = 0;
  /** The hand and the worth of each card, least first. */
  readonly hand: { card: Card; worth: number }[] = [];
  readonly #held = { artisan: 0, merchant: 0, clergy: 0, noble: 0, police: 0, peasant: 0 };

  constructor(
    readonly inn: Inn,
    readonly seat: Seat,
    weights = weightsFor(inn),
  ) {
    this.weights = weights;
    this.player = playerAt(inn, seat);
    this.nights = nightsAfterThis(inn);
    this.actsAgainTonight = inn.turn < inn.players.length;
    this.future = Math.min(
      1,
      (this.nights + (this.actsAgainTonight ? 0.5 : 0)) / Math.max(1, weights.horizon),
    );
    for (const { guest } of inn.rooms) if (guest !== null && faceOf(guest).type === "police") this.police++;
    for (const rival of inn.players) if (rival !== this.player) this.rivalPlaces += freePlaces(rival);
    for (const card of this.player.hand) {
      const entry = { card, worth: this.worthOf(faceOf(card)) };
      this.#held[faceOf(card).type]++;
      let at = this.hand.push(entry) - 1;
      for (; at > 0 && (this.hand[at - 1] as typeof entry).worth > entry.worth; at--)
        this.hand[at] = this.hand[at - 1] as typeof entry;
      this.hand[at] = entry;
    }
  }

  /** What one more such card in hand is worth: as a helper that comes back, and as an annex to be. */
  worthOf(face: CardFace): number {
    const { weights: w, inn } = this;
    const held = this.#held[face.type];
    let help = w.anyCard;
    if (face.type === "police")
      help += held === 0 ? w.police1 : held === 1 ? w.police2 : held === 2 ? w.police3 : w.spare;
    else if (face.type === "clergy")
      help += held === 0 ? w.clergy1 : held === 1 ? w.clergy2 : held === 2 ? w.clergy3 : w.spare;
    else if (face.type === "merchant") help += held === 0 ? w.merchant1 : held === 1 ? w.merchant2 : w.spare;
    else if (face.type === "artisan") help += held === 0 ? w.artisan1 : held === 1 ? w.artisan2 : w.spare;
    else if (face.type === "peasant") help += w.peasant + (inn.rules.peasantsDrawWages ? 0 : w.unpaidPeasant);
    const annex = isBuildable(inn.rules, face) ? this.annexWorth(face) - face.rank * w.buildEffort : 0;
    return (help + Math.max(0, annex) * w.annexInHand) * this.future;
  }

  annexWorth({ name, rank, effect }: CardFace): number {
    const { weights: w, player } = this;
    const free = freePlaces(player) - player.corpses.length;
    const places = Math.min(rank, this.nights + 1);
    let worth =
      this.kept(buildingPays(player, name)) +
      places * this.future * (free <= 0 ? w.firstPlaces : free === 1 ? w.morePlaces : w.sparePlaces);
    if (effect.perk === "gardens") worth += this.nights * w.gardens;
    else if (effect.perk === "freeWage") worth += this.nights * w.freeWage;
    else if (effect.perk === "buryDiscount") worth += this.nights * w.buryDiscount;
    else if (effect.perk === "buriersReturn") worth += this.nights * w.buriersReturn;
    else if (effect.perk === "bribeDiscount") worth += this.nights * w.bribeDiscount;
    else if (effect.perk === "buildDiscount") worth += this.nights * w.buildDiscount;
    else if (effect.places) worth += this.nights * (effect.places === "key" ? w.key : w.service);
    else if (effect.bonus)
      worth += effect.bonus.per === "check" ? (player.checks + this.nights * 0.5) * w.perCheck : w.exitBonus;
    return worth;
  }

  /** What a gain leaves after the cap. */
  kept(francs: number): number {
    return this.inn.rules.unlimitedWealth ? francs : Math.min(francs, CASH_CAP - this.player.cash);
  }

  /** The worth of the cards that an action of this cost would lose. `spent` is a card that cannot pay. */
  lossOf(verb: Verb, cost: number, spent?: Card): number {
    if (cost === 0) return 0;
    let loss = 0;
    let owed = this.cardsLost(verb, cost, spent);
    for (const { card, worth } of this.hand) {
      if (owed === 0) break;
      if (card === spent || comesBack(this.inn, this.player, verb, card)) continue;
      loss += worth;
      owed--;
    }
    return loss;
  }

  cardsLost(verb: Verb, cost: number, spent?: Card): number {
    const held = this.#held;
    let returning =
      verb === "kill"
        ? held.police
        : verb === "bribe"
          ? held.merchant
          : verb === "bury"
            ? held.clergy
            : held.artisan;
    if (verb === "bury" && this.player.perks.buriersReturn > 0) returning = this.hand.length;
    if (verb === "build" && this.inn.rules.peasantsBuild) returning += held.peasant;
    if (spent !== undefined && comesBack(this.inn, this.player, verb, spent)) returning--;
    return Math.max(0, cost - returning);
  }

  /** Of all ways to pay, the one that loses least. */
  payment(verb: Verb, targets: Card[]): Card[] {
    const cost = leastCost(this.player, verb, targets);
    const pay: Card[] = [];
    for (const returning of [true, false]) {
      for (const { card } of this.hand)
        if (
          pay.length < cost &&
          card !== targets[0] &&
          comesBack(this.inn, this.player, verb, card) === returning
        )
          pay.push(card);
    }
    return pay;
  }

  /** The wages that tomorrow's rent will not cover. */
  get wagesToFind(): number {
    const { inn, player } = this;
    return (
      wagesDue(player, wageEarners(inn, player).length) -
      Math.min(1, rentDue(inn, this.seat)) -
      player.perks.gardens * 2
    );
  }

  /** A rough figure for the end-of-game bonuses, which the cap also limits. */
  get bonusesDue(): number {
    let francs = 0;
    for (const annex of this.player.annexes) if (CARDS[annex].effect.bonus) francs += this.weights.exitBonus;
    return francs;
  }
}
