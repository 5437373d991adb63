import type { Seat } from "@nightkeeper/engine/core";
import type { Turn } from "../bot";
import type { Temperament } from "../levels";

/** Each is a chance in a round, but for the last. */
export interface Habits {
  /** As a witness, it vouches for evidence that it has not seen. */
  invents: number;
  /** It says nothing of its cards, unless it is the police. */
  keepsQuiet: number;
  /** It names a suspect, once it is as sure as `sureAt`. */
  points: number;
  sureAt: number;
}

/** How often in a round any culprit vouches for the missing evidence, while that could be believed. A habit here would be read. */
export const COVERS = 0.4;

// A witness scores only by gifts. Each temperament courts a different giver, and keeps its habits
// as the culprit, where a change of manner would give it away.
const HABITS: Record<Temperament, Habits> = {
  // The police rewards the truth.
  frank: { invents: 0, keepsQuiet: 0, points: 0.4, sureAt: 0.6 },
  // The culprit rewards whoever vouched for the missing evidence.
  sly: { invents: 0.5, keepsQuiet: 0, points: 0.3, sureAt: 0.45 },
  // The culprit must give a card, and gives it to someone who did the police no good.
  wary: { invents: 0, keepsQuiet: 0.7, points: 0.1, sureAt: 0.75 },
  // A right guess pleases the police, and a wrong one the culprit.
  brash: { invents: 0, keepsQuiet: 0, points: 0.9, sureAt: 0 },
};

export function habitsOf({ temperaments }: Pick<Turn<unknown>, "temperaments">, seat: Seat): Habits | null {
  const temperament = temperaments?.[seat];
  return temperament ? HABITS[temperament] : null;
}
