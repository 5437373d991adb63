/** The table settings that both the companion and the digital game have. */
export interface MatchOptions {
  accuseAfterReveal: boolean;
  /** The round in which the police must accuse. `standard` is two more than there are players. */
  roundLimit: "standard" | "none" | number;
  shortMatch: boolean;
  everyCardWorthOne: boolean;
}

/** The options that are either on or off. */
export const MATCH_SWITCHES = ["shortMatch", "everyCardWorthOne", "accuseAfterReveal"] as const;

export const MAX_ROUND_LIMIT = 20;

export const STANDARD_MATCH: MatchOptions = {
  accuseAfterReveal: false,
  roundLimit: "standard",
  shortMatch: false,
  everyCardWorthOne: false,
};

/** With one witness, a role shown before the accusation can only end the case. */
export const revealEndsEveryCase = ({ accuseAfterReveal }: MatchOptions, players: number): boolean =>
  accuseAfterReveal && players === 3;

export function lastRound({ roundLimit }: MatchOptions, players: number): number | null {
  if (roundLimit === "none") return null;
  return roundLimit === "standard" ? players + 2 : roundLimit;
}
