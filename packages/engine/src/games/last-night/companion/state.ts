import type { Audience, Seat } from "../../../core";
import type { Count } from "../count";
import { lastRound } from "../options";
import type { CompanionMove, CompanionOptions } from "../schemas";
import type { Accusation, Verdict } from "../verdict";

/** Players come and go between cases; this bounds how many one match can have seen. */
export const MAX_SEATS = 12;

/** A case as far as the whole table knows it. The app is never told more. */
export interface OpenCase {
  police: Seat;
  round: number;
  eliminated: Seat[];
}

export interface ClosedCase {
  police: Seat;
  culprit: Seat;
  seated: Seat[];
  verdict: Verdict;
  rounds: number;
  /** Known to the app only when an accusation was checked against it. */
  missingEvidence: number | null;
  accusation: Accusation | null;
  /** Who drew a point card, one entry for each card. */
  awarded: Seat[];
}

export type CaseStep =
  | { name: "evidence" | "draft" | "testimony" | "culpritMove" | "count" }
  | { name: "accusation" | "reveal"; count: Count }
  | { name: "truth"; accusation: Accusation };

export type Step = CaseStep | { name: "roles" | "gift" | "betweenCases" | "points" | "over" };

export interface Player {
  /** Null for a real card whose value the app has not been told. Those come last. */
  pointCards: (number | null)[];
  /** How many of the cards that the app drew they had at their last peek. */
  peeked?: number;
}

export interface Match {
  options: CompanionOptions;
  players: Player[];
  /** Who is at the table now, clockwise. */
  seated: Seat[];
  stack: (number | null)[];
  step: Step;
  openCase: OpenCase | null;
  closedCases: ClosedCase[];
}

export type MatchMove = Exclude<CompanionMove, { type: "undo" }>;

export type CompanionEvent = { to: Audience } & (
  | { type: "caseOpened"; police: Seat }
  | { type: "roundBegan"; round: number }
  | ({ type: "counted" } & Count)
  | ({ type: "accused" } & Accusation)
  | { type: "eliminated"; seat: Seat }
  | { type: "caseClosed"; verdict: Verdict; culprit: Seat; missingEvidence: number | null }
  | { type: "awarded"; seat: Seat }
  | { type: "reseated"; seated: Seat[] }
  | { type: "peeked" | "pointNoted"; seat: Seat }
  | { type: "pointsRevealed"; pointCards: number[][] }
  | { type: "undone" }
);

export function living(match: Match, { eliminated }: OpenCase): Seat[] {
  return match.seated.filter((seat) => !eliminated.includes(seat));
}

/** Everyone who could still be the culprit. */
export function suspects(match: Match, openCase: OpenCase): Seat[] {
  return living(match, openCase).filter((seat) => seat !== openCase.police);
}

export function mustAccuse(match: Match, { round }: OpenCase): boolean {
  return round === lastRound(match.options, match.seated.length);
}
