import {
  checkUndo,
  clone,
  type Journal,
  type MatchResult,
  type Refusal,
  type Seat,
  type Viewer,
} from "../../../core";
import { lastRound } from "../options";
import { matchResult, seatsThatPlayed, type TieBreak } from "../points";
import type { CompanionOptions } from "../schemas";
import { knownPoints } from "./awards";
import { keepsSecrets } from "./match";
import {
  type ClosedCase,
  living,
  type Match,
  type MatchMove,
  mustAccuse,
  type OpenCase,
  type Step,
  suspects,
} from "./state";

export interface PlayerView {
  pointCardCount: number;
  /** Null while the values are hidden from this viewer. */
  pointCards: number[] | null;
  /** How many of them their holder has peeked at, or told the app. */
  knownCount: number;
  casesAsCulprit: number;
}

export interface CaseView extends OpenCase {
  living: Seat[];
  suspects: Seat[];
  lastRound: number | null;
  mustAccuse: boolean;
}

export interface CompanionView {
  options: CompanionOptions;
  players: PlayerView[];
  seated: Seat[];
  stackSize: number;
  step: Step;
  openCase: CaseView | null;
  closedCases: ClosedCase[];
  cannotUndo: Refusal | null;
  result: MatchResult<TieBreak> | null;
}

function casesAsCulprit(match: Match, seat: Seat): number {
  return match.closedCases.filter(({ culprit }) => culprit === seat).length;
}

export function resultOf(match: Match): MatchResult<TieBreak> | null {
  if (match.step.name !== "over") return null;
  const holdings = knownPoints(match).map((pointCards, seat) => ({
    pointCards,
    casesAsCulprit: casesAsCulprit(match, seat),
  }));
  return matchResult(holdings, match.stack.length > 0, seatsThatPlayed(match.closedCases));
}

export function viewMatch(journal: Journal<Match, MatchMove>, viewer: Viewer): CompanionView {
  const match = journal.present;
  const { openCase } = match;
  const values = knownPoints(match);
  return {
    options: match.options,
    players: match.players.map(({ pointCards, peeked = 0 }, seat) => ({
      pointCardCount: pointCards.length,
      pointCards: match.step.name === "over" || viewer === seat ? (values[seat] ?? []) : null,
      knownCount: keepsSecrets(match) ? peeked : (values[seat]?.length ?? 0),
      casesAsCulprit: casesAsCulprit(match, seat),
    })),
    seated: [...match.seated],
    stackSize: match.stack.length,
    step: clone(match.step),
    openCase: openCase && {
      ...clone(openCase),
      living: living(match, openCase),
      suspects: suspects(match, openCase),
      lastRound: lastRound(match.options, match.seated.length),
      mustAccuse: mustAccuse(match, openCase),
    },
    closedCases: clone(match.closedCases),
    cannotUndo: checkUndo(journal),
    result: resultOf(match),
  };
}
