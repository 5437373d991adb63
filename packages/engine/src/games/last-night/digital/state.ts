import { type Audience, itemAt, type Random, type Seat } from "../../../core";
import type { Field, Role } from "../components";
import type { Count } from "../count";
import type { Holding } from "../points";
import type { Claim, DigitalOptions, Remark } from "../schemas";
import type { Accusation, Verdict } from "../verdict";
import type { DeckCard } from "./cards";

/** For each player in each round. */
export const MAX_CLAIMS = 6;
export const MAX_REMARKS = 6;

/** One living player's part in a round. */
export interface Holder {
  seat: Seat;
  dealt: DeckCard[];
  discarded: DeckCard[] | null;
  /** Null until everyone has discarded. */
  drawn: DeckCard[] | null;
  placed: DeckCard | null;
  /** Everyone taps a field. Only the culprit's counts. */
  tapped: Field | null;
}

export interface Round {
  holders: Holder[];
  claims: { seat: Seat; claim: Claim }[];
  /** Left out until the first. */
  remarks?: { seat: Seat; remark: Remark }[];
  count: Count | null;
}

export interface Case {
  police: Seat;
  culprit: Seat;
  missing: number;
  seated: Seat[];
  eliminated: Seat[];
  rounds: Round[];
  /** Who has seen their role, while that window is open. */
  looked?: Seat[];
}

/** How many of a player's claims were false, and how many true. */
export interface Honesty {
  lies: number;
  truths: number;
}

export interface ClosedCase {
  police: Seat;
  culprit: Seat;
  missing: number;
  seated: Seat[];
  eliminated: Seat[];
  rounds: number;
  verdict: Verdict;
  accusation: Accusation | null;
  /** One for each point card, the winner's first. */
  awarded: Seat[];
}

export type DigitalStep =
  | "evidence"
  | "draft"
  | "testimony"
  | "culpritMove"
  | "accusation"
  | "reveal"
  | "gift"
  | "betweenCases"
  | "over";

export interface Match {
  options: DigitalOptions;
  random: Random;
  step: DigitalStep;
  /** Counts the steps so far, all of which are public. */
  moment: number;
  seated: Seat[];
  players: (Holding & { pointCards: number[] })[];
  stack: number[];
  /** The open case, or the one just closed. */
  case: Case;
  closedCases: ClosedCase[];
  /** Who is ready for the next case. */
  ready: Seat[];
  stoppedEarly: boolean;
  /** By seat, over so many closed cases. A match from version 0.1.0 has cases that were not counted. */
  honesty?: { cases: number; bySeat: Honesty[] };
}

export type DigitalEvent = { to: Audience } & (
  | { type: "caseOpened"; police: Seat }
  | { type: "roleDealt"; seat: Seat; role: Role }
  | { type: "evidenceSeen"; missing: number }
  | { type: "roundBegan"; round: number }
  | { type: "dealt" | "discarded" | "drew"; seat: Seat; cards: DeckCard[] }
  | { type: "placed"; seat: Seat; card: DeckCard }
  | { type: "claimed"; seat: Seat; claim: Claim }
  | { type: "remarked"; seat: Seat; remark: Remark }
  | { type: "tapped"; seat: Seat; field: Field }
  | ({ type: "counted"; pile: DeckCard[] } & Count)
  | ({ type: "accused" } & Accusation)
  | { type: "eliminated"; seat: Seat }
  | { type: "caseClosed"; verdict: Verdict; culprit: Seat; missingEvidence: number }
  | { type: "awarded"; seat: Seat }
  | { type: "pointsSeen"; seat: Seat; value: number }
  | { type: "reseated"; seated: Seat[] }
);

export const currentRound = ({ rounds }: Case): Round => itemAt(rounds, rounds.length - 1);

export const livingIn = ({ seated, eliminated }: Pick<Case, "seated" | "eliminated">): Seat[] =>
  seated.filter((seat) => !eliminated.includes(seat));

export const roleIn = ({ police, culprit }: Case, seat: Seat): Role =>
  seat === police ? "police" : seat === culprit ? "culprit" : "witness";

export const isCaseOpen = (step: DigitalStep): boolean =>
  step !== "gift" && step !== "betweenCases" && step !== "over";

export function enter(match: Match, step: DigitalStep): void {
  match.step = step;
  match.moment++;
}
