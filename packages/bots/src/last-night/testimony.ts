import { pick, range, sum } from "@nightkeeper/engine/core";
import {
  countSeats,
  type DigitalView,
  evidenceSeen,
  KILL,
  livingIn,
  type OwnRound,
} from "@nightkeeper/engine/last-night";
import { best, chance, type Turn } from "../bot";
import { proven, theories, vouchedBy } from "./beliefs";
import { dareToLie } from "./culprit";
import { habitsOf } from "./habits";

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

/** The card that a witness takes for the missing one. Having vouched for one, it keeps to that until it turns up. */
function invention(turn: Turn<DigitalView>): number | undefined {
  const { view, seat } = turn;
  const seen = evidenceSeen(view);
  const standing = vouchedBy(view, seat).find((card) => !seen.includes(card));
  return standing ?? theories(view, seat, false, turn)[0]?.missing;
}

/** Null when it keeps quiet. */
export function whatWasSeen(turn: Turn<DigitalView>, { dealt, drawn }: OwnRound): number[] | null {
  const { view, seat, level, random } = turn;
  const seen = [...dealt, ...(drawn ?? [])];
  const missing = view.own?.missing ?? null;
  const habits = habitsOf(turn, seat);
  const isQuiet = (): boolean =>
    habits !== null && view.own?.role !== "police" && chance(random, habits.keepsQuiet);
  if (missing !== null) {
    const known = proven(view);
    // The story keeps its length, since everyone knows how many cards this seat saw.
    const story =
      level === "easy"
        ? seen
        : seen.map((card) => (known.includes(card) || chance(random, 0.4) ? card : KILL));
    return dareToLie(turn, missing) ? [missing, ...story.toSorted().slice(1)] : isQuiet() ? null : story;
  }
  if (isQuiet()) return null;
  if (habits) {
    const card = view.own?.role === "witness" && chance(random, habits.invents) ? invention(turn) : undefined;
    return card === undefined ? seen : [card, ...seen.toSorted().slice(1)];
  }
  // The culprit goes for whoever has told most, so a witness who stands out and is in reach holds back.
  const told = (who: number): number => vouchedBy(view, who).length;
  const standsOut = livingIn(view.case).every((other) => other === seat || told(other) < told(seat));
  const afraid =
    level !== "easy" && view.own?.role === "witness" && standsOut && chance(random, exposure(turn, KILL));
  return afraid ? seen.map(() => KILL) : seen;
}
