import { itemAt, type Refusal, type Seat } from "../../../core";
import { componentsFor, type Field, killCardRange } from "../components";
import { type Count, countSeats } from "../count";
import { refuse } from "../refusals";
import { type Accusation, judge } from "../verdict";
import { closeCase } from "./awards";
import {
  type CompanionEvent,
  living,
  type Match,
  type MatchMove,
  mustAccuse,
  type OpenCase,
  suspects,
} from "./state";

type Outcome = CompanionEvent[] | Refusal;

/** A move inside a case, from the look at the evidence to the verdict. */
export function stepCase(match: Match, openCase: OpenCase, move: MatchMove): Outcome {
  const { step } = match;
  if (move.type === "next") return moveOn(match, openCase);
  if (move.type === "count" && step.name === "count")
    return count(match, openCase, move.killCards, move.field);
  if (move.type === "accuse" && step.name === "accusation") {
    return accuse(match, openCase, { suspect: move.suspect, evidence: move.evidence });
  }
  if (move.type === "holdBack" && step.name === "accusation") return holdBack(match, openCase, step.count);
  if (move.type === "showRole" && step.name === "reveal")
    return showRole(match, openCase, step.count, move.role);
  // A role that is shown says that there was no accusation.
  if (move.type === "showRole" && step.name === "accusation" && awaitsRole(match, openCase, step.count))
    return mustAccuse(match, openCase)
      ? refuse("mustAccuse")
      : showRole(match, openCase, step.count, move.role);
  if (move.type === "tellTruth" && step.name === "truth") {
    return tellTruth(match, openCase, step.accusation, move.culprit, move.missingEvidence);
  }
  return refuse("notNow");
}

function moveOn(match: Match, openCase: OpenCase): Outcome {
  switch (match.step.name) {
    case "evidence":
      return beginRound(match, openCase);
    case "draft":
      match.step = { name: "testimony" };
      return [];
    case "testimony":
      match.step = { name: "culpritMove" };
      return [];
    case "culpritMove":
      match.step = { name: "count" };
      return [];
    default:
      return refuse("notNow");
  }
}

function beginRound(match: Match, openCase: OpenCase): CompanionEvent[] {
  openCase.round++;
  match.step = { name: "draft" };
  return [{ type: "roundBegan", to: "all", round: openCase.round }];
}

/** The police's role is already face up, so marking them leaves nothing to show. */
function hasRoleToShow({ marked }: Count, { police }: OpenCase): boolean {
  return marked !== null && marked !== police;
}

/** Whether the marked player shows their role if the police does not accuse. */
export function awaitsRole({ options }: Pick<Match, "options">, openCase: OpenCase, counted: Count): boolean {
  return !options.accuseAfterReveal && hasRoleToShow(counted, openCase);
}

function count(match: Match, openCase: OpenCase, killCards: number, field: Field): Outcome {
  const seats = living(match, openCase);
  const possible = killCardRange(match.seated.length, seats.length);
  if (killCards < possible.min || killCards > possible.max) return refuse("killCardsImpossible", possible);
  const counted = countSeats(seats, openCase.police, killCards, field);
  const revealFirst = match.options.accuseAfterReveal && hasRoleToShow(counted, openCase);
  match.step = { name: revealFirst ? "reveal" : "accusation", count: counted };
  return [{ type: "counted", to: "all", ...counted }];
}

function checkNamed(match: Match, openCase: OpenCase, seat: Seat, evidence: number): Refusal | null {
  if (!suspects(match, openCase).includes(seat)) return refuse("cannotBeSuspect");
  const players = match.seated.length;
  return componentsFor(players).evidence.includes(evidence)
    ? null
    : refuse("noSuchEvidence", { max: players });
}

function accuse(match: Match, openCase: OpenCase, accusation: Accusation): Outcome {
  const refusal = checkNamed(match, openCase, accusation.suspect, accusation.evidence);
  if (refusal) return refusal;
  match.step = { name: "truth", accusation };
  return [{ type: "accused", to: "all", ...accusation }];
}

function holdBack(match: Match, openCase: OpenCase, counted: Count): Outcome {
  if (mustAccuse(match, openCase)) return refuse("mustAccuse");
  if (!awaitsRole(match, openCase, counted)) return beginRound(match, openCase);
  match.step = { name: "reveal", count: counted };
  return [];
}

function showRole(match: Match, openCase: OpenCase, counted: Count, role: "witness" | "culprit"): Outcome {
  const { marked } = counted;
  if (marked === null) return refuse("notNow");
  if (role === "culprit") return closeCase(match, openCase, { verdict: "turnedIn", culprit: marked });

  openCase.eliminated.push(marked);
  const events: CompanionEvent[] = [{ type: "eliminated", to: "all", seat: marked }];
  const left = suspects(match, openCase);
  if (left.length === 1) {
    return [...events, ...closeCase(match, openCase, { verdict: "noWitnessLeft", culprit: itemAt(left, 0) })];
  }
  if (!match.options.accuseAfterReveal) return [...events, ...beginRound(match, openCase)];
  match.step = { name: "accusation", count: counted };
  return events;
}

function tellTruth(
  match: Match,
  openCase: OpenCase,
  accusation: Accusation,
  culprit: Seat,
  missingEvidence: number,
): Outcome {
  const refusal = checkNamed(match, openCase, culprit, missingEvidence);
  if (refusal) return refusal;
  const verdict = judge(accusation, culprit, missingEvidence);
  return closeCase(match, openCase, { verdict, culprit, missingEvidence, accusation });
}
