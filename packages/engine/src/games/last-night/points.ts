import { ascending, type MatchResult, rankSeats, type Seat, sum } from "../../core";
import { POINT_VALUES } from "./components";
import type { MatchOptions } from "./options";

export type TieBreak = "pointCards" | "casesAsCulprit";

/** The values of the point cards that a match is played with. */
export function pointStack({ shortMatch, everyCardWorthOne }: MatchOptions): number[] {
  const values = shortMatch ? [...POINT_VALUES] : [...POINT_VALUES, ...POINT_VALUES];
  return everyCardWorthOne ? values.map(() => 1) : values;
}

export interface Holding {
  pointCards: readonly number[];
  casesAsCulprit: number;
}

/** Who has played a case to its end. Nobody else is ranked: their 0 would beat a player's −1. */
export function seatsThatPlayed(closedCases: readonly { seated: readonly Seat[] }[]): Seat[] {
  return ascending([...new Set(closedCases.flatMap(({ seated }) => seated))]);
}

export function matchResult(
  holdings: readonly Holding[],
  stoppedEarly: boolean,
  ranked?: readonly Seat[],
): MatchResult<TieBreak> {
  const ranking = rankSeats(
    holdings.map(({ pointCards }) => sum(pointCards)),
    [
      ["pointCards", holdings.map(({ pointCards }) => pointCards.length)],
      ["casesAsCulprit", holdings.map(({ casesAsCulprit }) => casesAsCulprit)],
    ],
    ranked,
  );
  return { ...ranking, stoppedEarly };
}
