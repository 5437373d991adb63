import { range } from "./lists";

/** Which face a player has, counted from 0. Its colour comes with it. */
export type Portrait = number;

/** Stored matches name portraits by number, so new ones go at the end. */
export const PORTRAITS = 16;

/** The one wished for if it is free, or else the next free one. Neighbours in the list differ most in colour. */
export function dealPortrait(taken: readonly Portrait[], wish?: Portrait | null): Portrait {
  if (typeof wish === "number" && !taken.includes(wish)) return wish;
  const inTurn = range(PORTRAITS, (taken.at(-1) ?? -1) + 1).map((each) => each % PORTRAITS);
  return inTurn.find((each) => !taken.includes(each)) ?? taken.length % PORTRAITS;
}

/** One for each seat, all different. A seat's portrait never depends on the seats after it. */
export function portraitsFor(
  seats: number,
  wishes: readonly (Portrait | null | undefined)[] = [],
): Portrait[] {
  const dealt: Portrait[] = [];
  for (const seat of range(seats)) dealt.push(dealPortrait(dealt, wishes[seat]));
  return dealt;
}
