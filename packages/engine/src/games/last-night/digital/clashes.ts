import { countOf, type Seat } from "../../../core";
import { componentsFor } from "../components";
import { type DeckCard, HAND, KILL } from "./cards";
import { storyIn } from "./stories";
import type { DigitalView, PublicRound } from "./view";

/** What a player's claims say of some cards. */
export interface Statement {
  seat: Seat;
  kind: "saw" | "placed";
  cards: DeckCard[];
}

/** Statements of which at least one is false. It is worked out from public facts, so it does not say which. */
export interface Clash {
  reason: "placedTwice" | "placedTwo" | "neverPassed" | "tooManyCards" | "notInPile" | "noneMissing";
  statements: Statement[];
}

type Case = Pick<DigitalView["case"], "seated" | "rounds">;

function statementsIn(round: PublicRound, seat: Seat): Statement[] {
  const { saw, placed } = storyIn(round, seat);
  return [
    ...placed.map((card): Statement => ({ seat, kind: "placed", cards: [card] })),
    ...(saw.length > 0 ? [{ seat, kind: "saw", cards: saw } as const] : []),
  ];
}

const discardsOf = ({ holders }: PublicRound, seat: Seat): number =>
  holders.find((holder) => holder.seat === seat)?.discards ?? HAND;

function withinOneStory(round: PublicRound, seat: Seat): Clash[] {
  const statements = statementsIn(round, seat);
  const { saw, placed } = storyIn(round, seat);
  if (placed.length > 1) return [{ reason: "placedTwo", statements: statements.slice(0, 2) }];
  const named = saw.length + placed.filter((card) => !saw.includes(card)).length;
  return named > HAND + discardsOf(round, seat) ? [{ reason: "tooManyCards", statements }] : [];
}

/** There is one of each piece of evidence. Two players both see it only if one discards it and the other draws it. */
function betweenTwo(round: PublicRound, first: Statement, second: Statement): Clash[] {
  const cards = first.cards.filter((card) => card !== KILL && second.cards.includes(card));
  const statements = [first, second].map((each) => ({ ...each, cards }));
  if (cards.length === 0) return [];
  if (first.kind === "placed" && second.kind === "placed") return [{ reason: "placedTwice", statements }];
  const eachWay = Math.min(discardsOf(round, first.seat), discardsOf(round, second.seat));
  return cards.length > 2 * eachWay ? [{ reason: "neverPassed", statements }] : [];
}

function againstThePile({ pile }: PublicRound, said: Statement[]): Clash[] {
  const placed = said.filter(({ kind }) => kind === "placed");
  return [...new Set(placed.flatMap(({ cards }) => cards))].flatMap((card): Clash[] => {
    const statements = placed.filter(({ cards }) => cards.includes(card));
    return pile && statements.length > countOf(pile, card) ? [{ reason: "notInPile", statements }] : [];
  });
}

/** What the table knows of one piece of evidence. */
export interface Lead {
  card: number;
  /** It has been in a pile, so it is not the missing one. */
  proven: boolean;
  /** The first statement of each player who says that they had it. */
  vouched: Statement[];
}

export function leadsIn({ seated, rounds }: Case): Lead[] {
  const said = rounds.flatMap((round) => round.holders.flatMap(({ seat }) => statementsIn(round, seat)));
  return componentsFor(seated.length).evidence.map((card) => ({
    card,
    proven: rounds.some(({ pile }) => pile?.includes(card)),
    vouched: said
      .filter(({ cards }) => cards.includes(card))
      .filter(({ seat }, index, all) => all.findIndex((each) => each.seat === seat) === index)
      .map((statement) => ({ ...statement, cards: [card] })),
  }));
}

function noneMissing(open: Case): Clash[] {
  const inDoubt = leadsIn(open).filter(({ proven }) => !proven);
  const statements = inDoubt.flatMap(({ vouched }) => vouched.slice(0, 1));
  return statements.length === inDoubt.length ? [{ reason: "noneMissing", statements }] : [];
}

/** The clashes in the latest round, and one over the whole case if every piece of evidence is accounted for. */
export function clashesIn(open: Case): Clash[] {
  const round = open.rounds.at(-1);
  if (!round) return [];
  const said = round.holders.flatMap(({ seat }) => statementsIn(round, seat));
  const pairs = said.flatMap((first, index) =>
    said
      .slice(index + 1)
      .flatMap((second) => (first.seat === second.seat ? [] : betweenTwo(round, first, second))),
  );
  const all = [
    ...pairs,
    ...round.holders.flatMap(({ seat }) => withinOneStory(round, seat)),
    ...againstThePile(round, said),
    ...noneMissing(open),
  ];
  // Saying that one saw a card and that one placed it is one quarrel with the other player, and not two.
  const subjectOf = ({ statements }: Clash): string =>
    JSON.stringify(statements.map(({ seat, cards }) => [seat, cards]));
  return all.filter(
    (clash, index) => all.findIndex((other) => subjectOf(other) === subjectOf(clash)) === index,
  );
}
