import { ascending, countOf, pick, type Refusal, type Seat, shuffle, without } from "../../../core";
import { countSeats } from "../count";
import { refuse } from "../refusals";
import type { Claim, Remark } from "../schemas";
import { type DeckCard, deckWithout, HAND, KILL } from "./cards";
import {
  type Case,
  currentRound,
  type DigitalEvent,
  enter,
  type Holder,
  livingIn,
  MAX_CLAIMS,
  MAX_REMARKS,
  type Match,
  type Round,
} from "./state";

const deckOf = ({ missing, seated }: Case): DeckCard[] => deckWithout(missing, seated.length);

export function handOf({
  dealt,
  discarded,
  drawn,
}: Pick<Holder, "dealt" | "discarded" | "drawn">): DeckCard[] {
  return [...(without(dealt, discarded ?? []) ?? []), ...(drawn ?? [])];
}

/** Sorted, so that the order tells nothing of who placed what. */
export const pileOf = ({ holders }: Round): DeckCard[] =>
  ascending(holders.flatMap(({ placed }) => placed ?? []));

export function beginRound(match: Match, events: DigitalEvent[]): void {
  const deck = shuffle(match.random, deckOf(match.case));
  const holders = livingIn(match.case).map(
    (seat): Holder => ({
      seat,
      dealt: deck.splice(0, HAND),
      discarded: null,
      drawn: null,
      placed: null,
      tapped: null,
    }),
  );
  events.push({
    type: "roundBegan",
    to: "all",
    round: match.case.rounds.push({ holders, claims: [], count: null }),
  });
  for (const { seat, dealt } of holders) events.push({ type: "dealt", to: [seat], seat, cards: [...dealt] });
  enter(match, "draft");
}

export function discard(
  match: Match,
  holder: Holder,
  cards: DeckCard[],
  events: DigitalEvent[],
): Refusal | null {
  if (holder.discarded) return refuse("notNow");
  if (!without(holder.dealt, cards)) return refuse("notInHand");
  holder.discarded = [...cards];
  events.push({ type: "discarded", to: [holder.seat], seat: holder.seat, cards });

  const { holders } = currentRound(match.case);
  if (holders.some(({ discarded }) => !discarded)) return null;
  // What nobody has kept is the discards and any undealt cards.
  const pool = shuffle(match.random, without(deckOf(match.case), holders.flatMap(handOf)) ?? []);
  for (const each of holders) {
    each.drawn = pool.splice(0, each.discarded?.length);
    events.push({ type: "drew", to: [each.seat], seat: each.seat, cards: [...each.drawn] });
  }
  enter(match, "testimony");
  return null;
}

/** A claim reads "evidence 5" however often it holds the 5, so that is all it says. Kill cards are counted. */
const cardsNamed = (cards: DeckCard[]): DeckCard[] =>
  cards.filter((card, index) => card === KILL || cards.indexOf(card) === index);

export function testify(match: Match, seat: Seat, claim: Claim, events: DigitalEvent[]): Refusal | null {
  const { claims } = currentRound(match.case);
  const max = match.seated.length;
  if (claims.filter((made) => made.seat === seat).length >= MAX_CLAIMS)
    return refuse("tooManyClaims", { max: MAX_CLAIMS });
  if (claim.kind === "suspect") {
    if (!livingIn(match.case).includes(claim.seat) || claim.seat === match.case.police)
      return refuse("cannotBeSuspect");
  } else if ((claim.kind === "saw" ? claim.cards : [claim.card]).some((card) => card > max))
    return refuse("noSuchEvidence", { max });
  const made = claim.kind === "saw" ? { ...claim, cards: cardsNamed(claim.cards) } : claim;
  claims.push({ seat, claim: made });
  events.push({ type: "claimed", to: "all", seat, claim: made });
  return null;
}

export function makeRemark(match: Match, seat: Seat, remark: Remark, events: DigitalEvent[]): Refusal | null {
  const round = currentRound(match.case);
  const { remarks = [] } = round;
  const { seated } = match.case;
  if (remarks.filter((made) => made.seat === seat).length >= MAX_REMARKS)
    return refuse("tooManyClaims", { max: MAX_REMARKS });
  if (
    ("to" in remark && !seated.includes(remark.to)) ||
    ("about" in remark && !seated.includes(remark.about))
  )
    return refuse("notSeated");
  if ("card" in remark && (remark.card === KILL || remark.card > seated.length))
    return refuse("noSuchEvidence", { max: seated.length });
  round.remarks = [...remarks, { seat, remark }];
  events.push({ type: "remarked", to: "all", seat, remark });
  return null;
}

export function place(
  match: Match,
  holder: Holder,
  chosen: DeckCard | null,
  events: DigitalEvent[],
): Refusal | null {
  const hand = handOf(holder);
  if (holder.placed !== null) return refuse("notNow");
  if (chosen !== null && !hand.includes(chosen)) return refuse("notInHand");
  holder.placed = chosen ?? pick(match.random, hand);
  events.push({ type: "placed", to: [holder.seat], seat: holder.seat, card: holder.placed });
  if (currentRound(match.case).holders.every(({ placed }) => placed !== null)) enter(match, "culpritMove");
  return null;
}

/** The culprit's window has closed. A token that was left in the middle is Void. */
export function count(match: Match, events: DigitalEvent[]): void {
  const round = currentRound(match.case);
  const pile = pileOf(round);
  const field = round.holders.find(({ seat }) => seat === match.case.culprit)?.tapped ?? "void";
  round.count = countSeats(livingIn(match.case), match.case.police, countOf(pile, KILL), field);
  events.push({ type: "counted", to: "all", pile, ...round.count });
}

/** Whether a claim was so. A suspicion is an opinion, and neither. */
export function isTrue(claim: Claim, { dealt, drawn, placed }: Holder): boolean | null {
  if (claim.kind === "suspect") return null;
  return claim.kind === "placed"
    ? claim.card === placed
    : without([...dealt, ...(drawn ?? [])], cardsNamed(claim.cards)) !== null;
}
