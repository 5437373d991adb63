/** The most games that have each been played at least so many times. */
export const hIndexOf = (plays: number[]): number =>
  plays.toSorted((a, b) => b - a).filter((count, index) => count > index).length;

export interface Streaks {
  /** Wins in a row up to the latest play. */
  current: number;
  longest: number;
  /** The latest results, the oldest first. */
  recent: boolean[];
}

const RECENT = 20;

/** Of results written as W and L. */
function streaksOf(results: string): Streaks {
  const runs = results.split("L").map(({ length }) => length);
  return {
    current: runs.at(-1) ?? 0,
    longest: runs.reduce((most, run) => Math.max(most, run)),
    recent: [...results.slice(-RECENT)].map((letter) => letter === "W"),
  };
}

const DATE_LENGTH = 10;

/** Reads the `timeline` query. Plays against the game make a streak only for someone who has no others. */
export function readTimeline(plays: string): { streaks: Streaks; nights: Record<string, number> } {
  const nights: Record<string, number> = {};
  let letters = "";
  for (let at = 0; at < plays.length; at += DATE_LENGTH + 1) {
    const night = plays.slice(at, at + DATE_LENGTH);
    nights[night] = (nights[night] ?? 0) + 1;
    letters += plays[at + DATE_LENGTH];
  }
  return {
    nights,
    streaks: streaksOf(letters.replace(/[^WL]/g, "") || letters.replace(/-/g, "").toUpperCase()),
  };
}
