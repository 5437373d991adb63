import type { PrismaClient } from "@nightkeeper/db";
import { seatLabel } from "@nightkeeper/engine/core";
import type { Corrections } from "../tables/store/corrections";
import { summarize, type TableSummary } from "../tables/store/rows";
import { isFiledFrom } from "./own-match";
import { type StoredMatch, WITH_PLACINGS } from "./record";
import { namesOf, renameInMatch } from "./table-names";
import { writeHistory } from "./writing";

function corrected(table: TableSummary, match: StoredMatch | undefined): TableSummary {
  if (!match || !table.result) return table;
  const standings = match.placings
    .map(({ seat, place, score }) => ({ seat, place, score: score ?? 0 }))
    .sort((a, b) => a.place - b.place);
  return {
    ...table,
    names: table.names.map((name, seat) => {
      const placing = match.placings.find((each) => each.seat === seat);
      return placing ? (placing.name ?? seatLabel(seat)) : name;
    }),
    result: { ...table.result, standings },
  };
}

/** Lets what an owner has corrected in the history stand at its table too. */
export function tableCorrections(prisma: PrismaClient): Corrections {
  return {
    namesOf: (table) => namesOf(prisma, table),
    async summarize(tables) {
      const matches = await prisma.match.findMany({
        where: { id: { in: tables.map(({ id }) => id) }, corrected: true },
        include: WITH_PLACINGS,
      });
      return tables.map((table) => {
        const match = matches.find((each) => each.id === table.id && isFiledFrom(each, table));
        return [table, corrected(summarize(table), match)];
      });
    },
    // Filing that is under way would clear the table's mark without having read these names, so they take turns.
    rename: (table, edited, commit) =>
      writeHistory(prisma, async (db) => {
        const won = await commit(db);
        if (won) await renameInMatch(db, table, edited);
        return won;
      }),
  };
}
