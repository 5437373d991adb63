import type { GameTable } from "@nightkeeper/db";
import type { Standing } from "@nightkeeper/engine/core";
import { resultOf } from "../tables/store/rows";
import type { StoredMatch } from "./record";

/**
 * Whether a match is a table's own, and not just of the same id: a stored table may have taken the id
 * of an imported match, which names another source, or of an entered one, which has no options.
 */
export function isFiledFrom(
  match: Omit<StoredMatch, "placings">,
  table: Pick<GameTable, "ownerId">,
): boolean {
  return (
    match.sourceId === match.id &&
    Object.keys(match.options ?? {}).length > 0 &&
    (match.ownerId === null || match.ownerId === table.ownerId)
  );
}

/** Whether these are the scores and places of the table's result. */
export function agreesWithTable(
  placings: readonly (Omit<Standing, "score"> & { score: number | null })[],
  table: Pick<GameTable, "result">,
): boolean {
  const { standings = [] } = resultOf(table) ?? {};
  return (
    standings.length === placings.length &&
    standings.every(({ seat, score, place }) =>
      placings.some((each) => each.seat === seat && each.score === score && each.place === place),
    )
  );
}
