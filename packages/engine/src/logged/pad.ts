import { type Portrait, range, sum } from "../core";
import type { WonBy } from "./play";
import { readScore, roundScore } from "./score-text";

/** One round or category. A round has no label. Cells are by seat, as they were typed. */
export interface SheetRow {
  label: string;
  cells: string[];
}

/** A score pad as a television shows it. */
export interface Pad {
  title: string;
  wonBy: WonBy;
  players: { name: string; portrait: Portrait }[];
  rows: SheetRow[];
  first: number | null;
  /** By seat, once the game is over. */
  outcomes: { place: number; won: boolean }[] | null;
}

/** Null for a player with nothing written yet. A cell that cannot be read counts for nothing. */
export function totalOf(rows: readonly SheetRow[], seat: number): number | null {
  const scores = rows.flatMap(({ cells }) => readScore(cells[seat] ?? "") ?? []);
  return scores.length > 0 ? roundScore(sum(scores)) : null;
}

export const isUnreadable = (cell: string): boolean => cell.trim() !== "" && readScore(cell) === null;

/** By seat. Once anything is written, a blank column is a score of 0, as it is on paper. */
export function totalsOf(rows: readonly SheetRow[], seats: number): (number | null)[] {
  const totals = range(seats).map((seat) => totalOf(rows, seat));
  return totals.some((total) => total !== null) ? totals.map((total) => total ?? 0) : totals;
}
