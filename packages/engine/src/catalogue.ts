import type { CatalogueEntry } from "./core";
import { byKey, type Definition, type Merged } from "./definition-types";
import { DEFINITIONS } from "./games";

export { byKey, type Merged };

export type GameId = Definition["id"];

/** What the history may keep of a seat: every field is one game's, and optional. */
export type SeatDetails = Merged<ReturnType<Definition["details"]["parse"]>>;

export const GAME_IDS: GameId[] = DEFINITIONS.map(({ id }) => id);

/** The games without their rules. */
export const CATALOGUE: Record<GameId, CatalogueEntry<GameId, SeatDetails>> = byKey(
  DEFINITIONS.map(({ companions: _companions, digital: _digital, ...entry }) => [entry.id, entry]),
);
