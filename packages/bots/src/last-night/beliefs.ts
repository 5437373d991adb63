import { countOf, type Seat, sum } from "@nightkeeper/engine/core";
import {
  componentsFor,
  countSeats,
  type DigitalView,
  evidenceSeen,
  FIELDS,
  KILL,
  type PublicRound,
  suspectsIn,
} from "@nightkeeper/engine/last-night";

export interface Theory {
  culprit: Seat;
  missing: number;
  odds: number;
}

/** How often in a round each kind of player names the missing evidence, or misreports what they placed. */
const LIES = { culprit: 0.3, other: 0.02 };
/** How often any one true piece of evidence is named, which is what a lie must be weighed against. */
const TRUE_MENTION = 0.3;

export function evidenceClaimed({ claims }: PublicRound, seat: Seat): number[] {
  const cards = claims.flatMap(({ seat: by, claim }) =>
    by !== seat || claim.kind === "suspect" ? [] : claim.kind === "saw" ? claim.cards : claim.card,
  );
  return [...new Set(cards)].filter((card) => card !== KILL);
}

function testimonyOdds(round: PublicRound, { culprit, missing }: Theory, self: Seat): number {
  let odds = 1;
  for (const { seat } of round.holders) {
    if (seat === self) continue;
    const lies = seat === culprit ? LIES.culprit : LIES.other;
    odds *= evidenceClaimed(round, seat).includes(missing)
      ? lies / TRUE_MENTION
      : (1 - lies) / (1 - TRUE_MENTION);
    const caught = round.claims.some(
      ({ seat: by, claim }) =>
        by === seat && claim.kind === "placed" && round.pile?.includes(claim.card) === false,
    );
    if (caught) odds *= lies;
  }
  return odds;
}

/** A culprit likes to mark a witness, and seldom marks themselves, except as a bluff when one witness is left. */
function tokenOdds({ count, pile, holders }: PublicRound, police: Seat, culprit: Seat): number {
  if (!count || !pile) return 1;
  const living = holders.map(({ seat }) => seat);
  const appeal = FIELDS.map((field) => {
    const { marked } = countSeats(living, police, countOf(pile, KILL), field);
    return marked === culprit
      ? living.length === 3
        ? 0.6
        : 0.2
      : marked === null || marked === police
        ? 1
        : 2;
  });
  return (appeal[FIELDS.indexOf(count.field)] ?? 0) / sum(appeal);
}

/** Every pair of culprit and missing evidence that a seat cannot rule out, likeliest first. The odds add up to 1. */
export function theories(view: DigitalView, self: Seat, readsTokens: boolean): Theory[] {
  const seen = evidenceSeen(view);
  const unseen = componentsFor(view.case.seated.length).evidence.filter((card) => !seen.includes(card));
  const all = suspectsIn(view)
    .filter((seat) => seat !== self)
    .flatMap((culprit) => unseen.map((missing) => ({ culprit, missing, odds: 1 })));
  for (const theory of all) {
    for (const round of view.case.rounds)
      theory.odds *=
        testimonyOdds(round, theory, self) *
        (readsTokens ? tokenOdds(round, view.case.police, theory.culprit) : 1);
  }
  const total = sum(all.map(({ odds }) => odds));
  return all.map((theory) => ({ ...theory, odds: theory.odds / total })).sort((a, b) => b.odds - a.odds);
}

export const oddsOfGuilt = (all: Theory[], seat: Seat | null): number =>
  sum(all.map(({ culprit, odds }) => (culprit === seat ? odds : 0)));

/** The evidence that has lain in a pile, for all to see. */
export const proven = ({ case: { rounds } }: DigitalView): number[] =>
  [...new Set(rounds.flatMap(({ pile }) => pile ?? []))].filter((card) => card !== KILL);

/** How many different pieces of evidence a seat has named truthfully, as one who knows the missing one can tell. */
export function helpGiven({ case: { rounds } }: DigitalView, seat: Seat, missing: number): number {
  const named = new Set(rounds.flatMap((round) => evidenceClaimed(round, seat)));
  return named.has(missing) ? -1 : named.size;
}
