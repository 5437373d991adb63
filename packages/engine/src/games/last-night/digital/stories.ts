import { ascending, countOf, range, type Seat } from "../../../core";
import type { Claim } from "../schemas";
import { type DeckCard, KILL } from "./cards";

/** All that one player has claimed in a round, taken together. */
export interface Story {
  saw: DeckCard[];
  /** More than one card is a contradiction. */
  placed: DeckCard[];
  /** The latest. */
  suspect: Seat | null;
}

/** Two claims to have seen a kill card may mean the same card, so the larger count stands. */
export function storyOf(claims: readonly Claim[]): Story {
  const seen = claims.flatMap((claim) => (claim.kind === "saw" ? [claim.cards] : []));
  const kills = Math.max(0, ...seen.map((cards) => countOf(cards, KILL)));
  const evidence = new Set(seen.flat().filter((card) => card !== KILL));
  return {
    saw: [...ascending([...evidence]), ...range(kills).map(() => KILL)],
    placed: [...new Set(claims.flatMap((claim) => (claim.kind === "placed" ? claim.card : [])))],
    suspect: claims.flatMap((claim) => (claim.kind === "suspect" ? claim.seat : [])).at(-1) ?? null,
  };
}

export const storyIn = (round: { claims: { seat: Seat; claim: Claim }[] }, seat: Seat): Story =>
  storyOf(round.claims.flatMap((made) => (made.seat === seat ? made.claim : [])));
