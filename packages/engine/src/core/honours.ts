import type { Seat } from "./seat";

/** A distinction at the end of a match, such as the best liar's. It carries no points. */
export interface Honour<Kind extends string = string> {
  kind: Kind;
  seats: Seat[];
  /** What each of them did most of. */
  count: number;
}

/** With more level at the top, nobody stood out. */
const MOST_SHARING = 2;

/** Goes to whoever has the highest count above 0, as long as someone has less. */
export function honour<Kind extends string>(
  kind: Kind,
  seats: readonly Seat[],
  countFor: (seat: Seat) => number,
): Honour<Kind>[] {
  const count = Math.max(0, ...seats.map(countFor));
  const best = seats.filter((seat) => countFor(seat) === count);
  return count > 0 && best.length <= MOST_SHARING && best.length < seats.length
    ? [{ kind, seats: best, count }]
    : [];
}
