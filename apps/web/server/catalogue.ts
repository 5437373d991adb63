import { byKey, CATALOGUE } from "@nightkeeper/engine/catalogue";
import { itemAt } from "@nightkeeper/engine/core";
import type { Catalogue, GameInfo } from "@/features/catalogue/game-info";
import { GAMES } from "@/games";

/** The part of the manifests that every page hands to the browser. */
export const BROWSER_CATALOGUE: Catalogue = {
  ids: GAMES.map(({ id }) => id),
  games: byKey(
    GAMES.map(({ id, icon, score, tile, pages }): [string, GameInfo] => {
      const { details: _parser, ...entry } = CATALOGUE[id];
      return [
        id,
        {
          ...entry,
          icon,
          score,
          hasReview: "review" in pages,
          setUpPath: `/${id}/${tile.withCards?.page ?? "live"}`,
        },
      ];
    }),
  ),
  tablePages: byKey(
    GAMES.flatMap(({ id, tablePages }) =>
      Object.entries(tablePages).map(([module, page]): [string, unknown] => [
        module,
        { game: id, path: `/${id}/${page}` },
      ]),
    ),
  ),
  joinedPages: byKey(
    GAMES.flatMap(({ id, joinedPages = {} }) =>
      Object.entries(joinedPages).map(([module, page]): [string, unknown] => [module, `/${id}/${page}`]),
    ),
  ),
  enteredByDefault: (GAMES.find(({ enteredByDefault }) => enteredByDefault) ?? itemAt(GAMES, 0)).id,
};
