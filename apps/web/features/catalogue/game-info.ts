import type { CatalogueEntry } from "@nightkeeper/engine/core";
import type { GameId, ModuleId } from "@nightkeeper/engine/registry";
import type { IconName } from "@/ui/icon-set";

export interface ScoreFormat {
  /** Written after the number. */
  unit?: string;
  /** A gain is written with its plus. */
  signed?: boolean;
}

/** What shared screens know of a game. It is plain data, so it brings none of the game's code along. */
export interface GameInfo extends Omit<CatalogueEntry<GameId>, "details"> {
  icon: IconName;
  score: ScoreFormat;
  /** Where a group that is in one room starts it. */
  setUpPath: string;
  hasReview: boolean;
}

export interface Catalogue {
  /** In the order that screens list them. */
  ids: GameId[];
  games: Record<GameId, GameInfo>;
  /** The page that shows a table of each module. */
  tablePages: Record<ModuleId, { game: GameId; path: string }>;
  /** The page that a companion's code leads to. */
  joinedPages: Partial<Record<ModuleId, string>>;
  /** The game that the form for a result from elsewhere opens on. */
  enteredByDefault: GameId;
}
