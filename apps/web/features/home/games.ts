import type { GameId, ModuleId } from "@nightkeeper/engine/registry";

export type GameLink = "coach" | "rules" | "print" | "cards" | "score";

/** Each game's further pages, by their labels. */
export const GAME_LINKS: Record<GameId, Partial<Record<GameLink, string>>> = {
  "last-night": { rules: "rules", print: "print" },
  "bloody-inn": { coach: "live?coach", rules: "rules", cards: "cards", score: "score" },
};

/** The page that shows a table of each kind. */
export const TABLE_PAGES: Record<ModuleId, { game: GameId; path: string }> = {
  "last-night/companion": { game: "last-night", path: "/last-night/narrator" },
  "bloody-inn/ledger": { game: "bloody-inn", path: "/bloody-inn/ledger" },
  "bloody-inn/score-sheet": { game: "bloody-inn", path: "/bloody-inn/score" },
  "last-night/digital": { game: "last-night", path: "/last-night/live" },
  "bloody-inn/digital": { game: "bloody-inn", path: "/bloody-inn/live" },
};
