import { range } from "../../core";

export const PLAYERS = { min: 3, max: 6 } as const;

export const ROLES = ["police", "culprit", "witness"] as const;
export type Role = (typeof ROLES)[number];

/** The four fields of the action card. */
export const FIELDS = ["killPlus", "killMinus", "keep", "void"] as const;
export type Field = (typeof FIELDS)[number];

export const POINT_VALUES = [-2, -1, 0, 1, 2, 3] as const;

export interface Components {
  /** The numbers on the evidence cards, one of which goes missing. */
  evidence: number[];
  killCards: number;
  witnesses: number;
}

export function componentsFor(players: number): Components {
  return { evidence: range(players, 1), killCards: players + 1, witnesses: players - 2 };
}

/** How few and how many kill cards a pile can hold, with one card from each living player. */
export function killCardRange(players: number, living: number): { min: number; max: number } {
  return { min: Math.max(0, living - (players - 1)), max: living };
}
