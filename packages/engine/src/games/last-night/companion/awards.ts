import { countOf, itemAt, type Refusal, range, type Seat } from "../../../core";
import { pointStack } from "../points";
import { refuse } from "../refusals";
import { AWARDS, giftChoices } from "../verdict";
import type { ClosedCase, CompanionEvent, Match, OpenCase } from "./state";

type Finding = Pick<ClosedCase, "verdict" | "culprit"> &
  Partial<Pick<ClosedCase, "missingEvidence" | "accusation">>;

export function closeCase(match: Match, { police, round }: OpenCase, finding: Finding): CompanionEvent[] {
  const { verdict, culprit, missingEvidence = null, accusation = null } = finding;
  const closed: ClosedCase = {
    seated: [...match.seated],
    police,
    culprit,
    verdict,
    rounds: round,
    missingEvidence,
    accusation,
    awarded: [],
  };
  match.closedCases.push(closed);
  match.openCase = null;

  const { winner, draws } = AWARDS[verdict];
  const drawn = range(draws).flatMap(() => award(match, closed, closed[winner]));
  match.step = { name: match.stack.length > 0 ? "gift" : "points" };
  return [{ type: "caseClosed", to: "all", verdict, culprit, missingEvidence }, ...drawn];
}

/** An award that the stack cannot pay lapses. */
function award(match: Match, closed: ClosedCase, seat: Seat): CompanionEvent[] {
  const card = match.stack.pop();
  if (card === undefined) return [];
  itemAt(match.players, seat).pointCards.push(card);
  closed.awarded.push(seat);
  return [{ type: "awarded", to: "all", seat }];
}

export function give(match: Match, to: Seat | null): CompanionEvent[] | Refusal {
  const closed = itemAt(match.closedCases, match.closedCases.length - 1);
  if (!giftChoices(closed.verdict, match.seated, closed.police, closed.culprit).includes(to)) {
    return refuse("cannotReceiveGift");
  }
  const events = to === null ? [] : award(match, closed, to);
  match.step = { name: match.stack.length > 0 ? "betweenCases" : "points" };
  return events;
}

/** Whether the table holds real cards whose values the app has yet to be told. */
export function valuesUnknown({ options }: Pick<Match, "options">): boolean {
  return options.pointCards === "real" && !options.everyCardWorthOne;
}

/** Checks the values read off real cards against how many each player holds and which cards exist. */
function checkPoints(match: Match, pointCards: readonly number[][]): Refusal | null {
  const miscounted = match.players.some(
    (player, seat) => pointCards[seat]?.length !== player.pointCards.length,
  );
  if (miscounted || pointCards.length !== match.players.length) return refuse("pointCardCount");
  const existing = pointStack(match.options);
  const entered = pointCards.flat();
  const value = entered.find((card) => countOf(entered, card) > countOf(existing, card));
  return value === undefined
    ? null
    : refuse("pointCardsExceeded", { value, copies: countOf(existing, value) });
}

export function enterPoints(match: Match, pointCards: number[][]): CompanionEvent[] | Refusal {
  const refusal = checkPoints(match, pointCards);
  if (refusal) return refusal;
  match.players = pointCards.map((cards) => ({ pointCards: [...cards] }));
  return revealPoints(match);
}

export function knownPoints(match: Match): number[][] {
  return match.players.map(({ pointCards }) => pointCards.filter((card) => card !== null));
}

export function revealPoints(match: Match): CompanionEvent[] {
  match.step = { name: "over" };
  return [{ type: "pointsRevealed", to: "all", pointCards: knownPoints(match) }];
}
