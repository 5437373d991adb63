import { range } from "../../../core";
import { componentsFor } from "../components";

/** An evidence card is its number. Kill cards are all alike, so none can be traced. */
export type DeckCard = number;
export const KILL: DeckCard = 0;
export const HAND = 2;

export function deckWithout(missing: number, players: number): DeckCard[] {
  const { evidence, killCards } = componentsFor(players);
  return [...range(killCards).map(() => KILL), ...evidence.filter((card) => card !== missing)];
}
