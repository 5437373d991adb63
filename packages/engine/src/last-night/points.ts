import { type MatchResult, rankSeats, sum } from "../core";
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

export function matchResult(holdings: readonly Holding[], stoppedEarly: boolean): MatchResult<TieBreak> {
  const ranking = rankSeats(
    holdings.map(({ pointCards }) => sum(pointCards)),
    [
      ["pointCards", holdings.map(({ pointCards }) => pointCards.length)],
      ["casesAsCulprit", holdings.map(({ casesAsCulprit }) => casesAsCulprit)],
    ],
  );
  return { ...ranking, stoppedEarly };
}
