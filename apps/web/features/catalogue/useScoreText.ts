import type { GameId } from "@nightkeeper/engine/registry";
import { signed, withTrueMinus } from "@/i18n/numbers";
import { useCatalogue } from "./useCatalogue";

/** Writes a score as its game does. */
export function useScoreText(): (game: GameId, score: number) => string {
  const { games } = useCatalogue();
  return (game, score) => {
    const format = games[game].score;
    return (format.signed ? signed(score) : withTrueMinus(score)) + (format.unit ?? "");
  };
}
