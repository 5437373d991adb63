export const WON_BY = ["highest", "lowest", "none", "teams", "together"] as const;
export type WonBy = (typeof WON_BY)[number];

export const PLAY_LIMITS = {
  players: { min: 1, max: 30 },
  name: 60,
  title: 200,
  /** A team, a role, a place or a category. */
  label: 1000,
  note: 5000,
  minutes: 100_000,
  score: 1e12,
  rows: 100,
  cell: 100,
} as const;

/** What is entered for one player. */
export interface Entry {
  score: number | null;
  /** Said outright, in a game that scores do not decide. */
  won?: boolean | undefined;
  /** Lower is better. It parts players who are otherwise level. */
  rank?: number | null | undefined;
}

export interface Outcome {
  place: number;
  won: boolean;
}

export const isScored = (wonBy: WonBy): boolean => wonBy === "highest" || wonBy === "lowest";

/** Places by several measures in turn, of which less is better. Equals share a place, and the next is skipped. */
export function placesBy(measures: readonly (readonly number[])[]): number[] {
  const isAhead = (a: readonly number[], b: readonly number[]): boolean => {
    const at = a.findIndex((value, index) => value !== b[index]);
    return at >= 0 && (a[at] ?? 0) < (b[at] ?? 0);
  };
  return measures.map((own) => 1 + measures.filter((other) => isAhead(other, own)).length);
}

const LAST = Number.MAX_VALUE;

/** Less is better, and no score is worst. */
export const scoreMeasure = (wonBy: WonBy, score: number | null): number =>
  score === null ? LAST : wonBy === "lowest" ? score : -score;

/** Where winners are named, their word stands above the scores. With neither, or if it is `undecided`, nobody has won. */
export function outcomesOf(wonBy: WonBy, entries: readonly Entry[], undecided = false): Outcome[] {
  const named = entries.some(({ won }) => won);
  if (wonBy === "together") return entries.map(() => ({ place: 1, won: named }));
  const scored = isScored(wonBy) && entries.some(({ score }) => score !== null);
  const places = placesBy(
    entries.map(({ score, won, rank }) => {
      if (won) return [0, 0, 0];
      return [1, scored ? scoreMeasure(wonBy, score) : 0, rank ?? LAST];
    }),
  );
  const ordered = !undecided && entries.length > 1 && (scored || entries.some(({ rank }) => rank));
  return places.map((place, seat) => ({
    place,
    won: named ? entries[seat]?.won === true : ordered && place === 1,
  }));
}

/** How a play counts: players beat each other, or all met the game together, or it has no result. */
export type Contest = "rivals" | "together" | "undecided";

export function contestOf(wonBy: WonBy | undefined, players: readonly { won: boolean }[]): Contest {
  const decided = players.some(({ won }) => won);
  // Our own solo games always end in a win or a loss.
  if (wonBy === "together" || (players.length === 1 && (decided || !wonBy))) return "together";
  return decided ? "rivals" : "undecided";
}
