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
import type { Turn } from "../bot";
import { COVERS, type Habits, habitsOf } from "./habits";

type Company = Pick<Turn<unknown>, "temperaments">;

export interface Theory {
  culprit: Seat;
  missing: number;
  odds: number;
}

/** How often in a round each kind of player names the missing evidence, or misreports what they placed. */
const LIES = { culprit: 0.3, other: 0.02 };
/** How often any one true piece of evidence is named, which is what a lie must be weighed against. */
const TRUE_MENTION = 0.3;
/** How often a witness's invention is the missing evidence. */
const INVENTION_HITS = 0.6;
/** After about so many, too little is in doubt for a culprit's lie to be believed. */
const ROUNDS_TO_LIE = 1.5;

export function evidenceClaimed({ claims }: PublicRound, seat: Seat): number[] {
  const cards = claims.flatMap(({ seat: by, claim }) =>
    by !== seat || claim.kind === "suspect" ? [] : claim.kind === "saw" ? claim.cards : claim.card,
  );
  return [...new Set(cards)].filter((card) => card !== KILL);
}

const isCaught = ({ claims, pile }: PublicRound, seat: Seat): boolean =>
  claims.some(
    ({ seat: by, claim }) => by === seat && claim.kind === "placed" && pile?.includes(claim.card) === false,
  );

/** The chance that something which has this chance in a round has happened in so many. */
const within = (rounds: number, chance: number): number => 1 - (1 - chance) ** rounds;

/**
 * What a seat's whole story says of a theory, to someone who knows its habits. A liar keeps to one lie,
 * so hearing it again tells nothing new, and nor does silence.
 */
function storyOdds(view: DigitalView, seat: Seat, habits: Habits | null): (theory: Theory) => number {
  const { rounds } = view.case;
  const spoken = rounds.filter(({ claims }) =>
    claims.some((made) => made.seat === seat && made.claim.kind !== "suspect"),
  ).length;
  const vouched = vouchedBy(view, seat);
  const caught = rounds.some((round) => isCaught(round, seat));
  const mention = within(spoken, TRUE_MENTION);
  const asWitness = Math.max(LIES.other, within(spoken, habits?.invents ?? 0) * INVENTION_HITS);
  const asCulprit = within(Math.min(spoken, ROUNDS_TO_LIE), COVERS);
  return ({ culprit, missing }) => {
    if (spoken === 0) return 1;
    const lies = seat === culprit ? asCulprit : asWitness;
    return (vouched.includes(missing) ? lies / mention : (1 - lies) / (1 - mention)) * (caught ? lies : 1);
  };
}

function testimonyOdds(round: PublicRound, { culprit, missing }: Theory, self: Seat): number {
  let odds = 1;
  for (const { seat } of round.holders) {
    if (seat === self) continue;
    const lies = seat === culprit ? LIES.culprit : LIES.other;
    odds *= evidenceClaimed(round, seat).includes(missing)
      ? lies / TRUE_MENTION
      : (1 - lies) / (1 - TRUE_MENTION);
    if (isCaught(round, seat)) odds *= lies;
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
export function theories(
  view: DigitalView,
  self: Seat,
  readsTokens: boolean,
  company: Company = {},
): Theory[] {
  const seen = evidenceSeen(view);
  const unseen = componentsFor(view.case.seated.length).evidence.filter((card) => !seen.includes(card));
  const all = suspectsIn(view)
    .filter((seat) => seat !== self)
    .flatMap((culprit) => unseen.map((missing) => ({ culprit, missing, odds: 1 })));
  const knowsHabits = habitsOf(company, self) !== null;
  const stories = view.case.seated.flatMap((seat) =>
    knowsHabits && seat !== self ? storyOdds(view, seat, habitsOf(company, seat)) : [],
  );
  for (const theory of all) {
    for (const story of stories) theory.odds *= story(theory);
    for (const round of view.case.rounds)
      theory.odds *=
        (knowsHabits ? 1 : testimonyOdds(round, theory, self)) *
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
export function helpGiven(view: DigitalView, seat: Seat, missing: number): number {
  const named = vouchedBy(view, seat);
  return named.includes(missing) ? -1 : named.length;
}

/** Whom a seat has named last in this case. */
export const suspectOf = ({ case: { rounds } }: DigitalView, seat: Seat): Seat | undefined =>
  rounds
    .flatMap(({ claims }) => claims)
    .flatMap(({ seat: by, claim }) => (by === seat && claim.kind === "suspect" ? claim.seat : []))
    .at(-1);

/** The evidence that a seat has vouched for in this case. */
export const vouchedBy = ({ case: { rounds } }: DigitalView, seat: Seat): number[] => [
  ...new Set(rounds.flatMap((round) => evidenceClaimed(round, seat))),
];
