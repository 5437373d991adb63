import { itemAt, pick, range, sum } from "@nightkeeper/engine/core";
import {
  type Claim,
  countSeats,
  type DigitalView,
  KILL,
  livingIn,
  type OwnRound,
} from "@nightkeeper/engine/last-night";
import { best, chance, type Turn } from "../bot";
import { evidenceClaimed, oddsOfGuilt, proven, theories } from "./beliefs";
import { dareToLie } from "./culprit";

/** About this share of the others' cards in a pile are kill cards. */
const KILL_SHARE = 0.55;

/** The chance that the culprit will be able to mark this seat, if it places this card. */
function exposure({ view, seat }: Turn<DigitalView>, card: number): number {
  const living = livingIn(view.case);
  let odds = [1];
  for (const _ of range(living.length - 1)) {
    const before = odds;
    odds = [...before, 0].map(
      (same, kills) => same * (1 - KILL_SHARE) + (before[kills - 1] ?? 0) * KILL_SHARE,
    );
  }
  const inReach = (kills: number): boolean =>
    (["killMinus", "keep", "killPlus"] as const).some(
      (field) => countSeats(living, view.case.police, kills, field).marked === seat,
    );
  return sum(odds.map((share, kills) => (inReach(kills + (card === KILL ? 1 : 0)) ? share : 0)));
}

export function cardToPlace(turn: Turn<DigitalView>, { hand }: OwnRound): number {
  const { view, level, random } = turn;
  if (level === "easy") return pick(random, hand);
  const known = proven(view);
  const proves = (card: number): number => (card !== KILL && !known.includes(card) ? 1 : 0);
  if (view.own?.role === "culprit") return best(hand, (card) => -proves(card));
  // Proof earns the police's gift, but a witness would also like to live.
  return best(
    hand,
    (card) => proves(card) * 0.25 - (view.own?.role === "witness" ? exposure(turn, card) : 0),
  );
}

function whatWasSeen(turn: Turn<DigitalView>, { dealt, drawn }: OwnRound): number[] {
  const { view, seat, level, random } = turn;
  const seen = [...dealt, ...(drawn ?? [])];
  const missing = view.own?.missing ?? null;
  if (missing !== null) {
    const known = proven(view);
    // The story keeps its length, since everyone knows how many cards this seat saw.
    const story =
      level === "easy"
        ? seen
        : seen.map((card) => (known.includes(card) || chance(random, 0.4) ? card : KILL));
    return dareToLie(turn, missing) ? [missing, ...story.toSorted().slice(1)] : story;
  }
  // The culprit goes for whoever has told most, so a witness who stands out and is in reach holds back.
  const told = (who: number): number =>
    new Set(view.case.rounds.flatMap((round) => evidenceClaimed(round, who))).size;
  const standsOut = livingIn(view.case).every((other) => other === seat || told(other) < told(seat));
  const afraid =
    level !== "easy" && view.own?.role === "witness" && standsOut && chance(random, exposure(turn, KILL));
  return afraid ? seen.map(() => KILL) : seen;
}

/** The next thing to say this round, if anything. Every role says what it saw, and then perhaps whom it suspects. */
export function nextClaim(turn: Turn<DigitalView>, round: OwnRound): Claim | null {
  const { view, seat, level, random } = turn;
  const said = view.case.rounds.at(-1)?.claims.filter((made) => made.seat === seat).length ?? 0;
  if (said === 0) return { kind: "saw", cards: whatWasSeen(turn, round).toSorted() };
  if (said > 1 || level === "easy" || view.case.rounds.length < 2 || !chance(random, 0.4)) return null;
  // A culprit reasons as a witness would, and so names the likeliest scapegoat.
  const all = theories(view, seat, level === "hard");
  const { culprit } = itemAt(all, 0);
  return oddsOfGuilt(all, culprit) > 0.45 ? { kind: "suspect", seat: culprit } : null;
}
