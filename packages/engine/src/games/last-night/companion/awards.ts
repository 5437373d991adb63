import { countOf, itemAt, type Refusal, range, type Seat, without } from "../../../core";
import { pointStack } from "../points";
import { refuse } from "../refusals";
import { AWARDS, giftChoices } from "../verdict";
import type { ClosedCase, CompanionEvent, Match, MatchMove, OpenCase } from "./state";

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
  return checkExist(match, pointCards.flat());
}

function checkExist({ options }: Match, entered: number[]): Refusal | null {
  const existing = pointStack(options);
  const value = entered.find((card) => countOf(entered, card) > countOf(existing, card));
  return value === undefined
    ? null
    : refuse("pointCardsExceeded", { value, copies: countOf(existing, value) });
}

/** It is checked against its holder's other cards alone, since a refusal would tell of anyone else's. */
export function notePoint(
  match: Match,
  { seat, card, value }: Extract<MatchMove, { type: "notePoint" }>,
): CompanionEvent[] | Refusal {
  const player = match.players[seat];
  if (!valuesUnknown(match) || !player) return refuse("notNow");
  const { pointCards } = player;
  if (card >= pointCards.length || pointCards[card - 1] === null) return refuse("pointCardCount");
  const noted = pointCards.map((old, index) => (index === card ? value : old));
  const refusal = checkExist(
    match,
    noted.filter((each) => each !== null),
  );
  if (refusal) return refusal;
  player.pointCards = noted;
  return [{ type: "pointNoted", to: "all", seat }];
}

/** Fills in the values that follow from the rest: once the stack is empty, the last holder has what is left. */
export function workOutPoints(
  { options, stackSize }: Pick<Match, "options"> & { stackSize: number },
  entered: (number | null)[][],
): (number | null)[][] {
  const left = without(
    pointStack(options),
    entered.flat().filter((card) => card !== null),
  );
  const holders = entered.filter((cards) => cards.includes(null)).length;
  if (stackSize > 0 || !left || (holders > 1 && new Set(left).size > 1)) return entered;
  return entered.map((cards) => cards.map((card) => card ?? left.pop() ?? null));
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
