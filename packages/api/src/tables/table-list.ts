import type { GameTable, PrismaClient } from "@nightkeeper/db";
import { type MatchResult, seatLabel } from "@nightkeeper/engine/core";
import { type HomeEntry, homeEntry, readRoom, type Stage, tableClock } from "@nightkeeper/table";
import { isFiledFrom } from "../history/own-match";
import { type StoredMatch, WITH_PLACINGS } from "../history/record";
import { logFailure } from "../logger";
import { summarize, type TableSummary, WITH_SEATS } from "./stored";

const LISTED = { unfinished: 200, finished: 50 };
const NO_RESULT: MatchResult = { standings: [], decidedBy: "shared", stoppedEarly: true };

export interface OwnTable extends TableSummary {
  yourTurn: boolean;
  /** The seats that bots hold. */
  bots: number[];
  /** Null for a companion's table. */
  live: HomeEntry | null;
}

type Row = Omit<GameTable, "snapshot">;

function stageOfRow({ startingSeats, finishedAt, result }: Row): Stage {
  if (finishedAt) return result === null ? "abandoned" : "over";
  return startingSeats === 0 ? "lobby" : "playing";
}

/** Null for a table that this user cannot open. */
export function liveEntry(row: Row, userId: string): HomeEntry | null {
  try {
    return homeEntry(readRoom(row.room), tableClock.parse(row.clock), stageOfRow(row), userId);
  } catch (error) {
    logFailure("a table could not be read", error, { table: row.id });
    return null;
  }
}

/** What the owner has corrected in the history stands here too. */
function corrected(table: TableSummary, match: StoredMatch | undefined): TableSummary {
  if (!match || !table.result) return table;
  const standings = match.placings
    .map(({ seat, place, score }) => ({ seat, place, score }))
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

/** A user's own tables. The names at them are also what set-up remembers. */
export class TableList {
  constructor(private readonly prisma: PrismaClient) {}

  /** Latest first. Unfinished tables are counted apart, so that finished ones never push them out. */
  async of(userId: string): Promise<OwnTable[]> {
    const ids = await this.prisma.$queryRaw<{ id: string }[]>`
      WITH mine AS (
        SELECT id, "updatedAt", "finishedAt" FROM "GameTable" WHERE "ownerId" = ${userId} OR "facilitatorId" = ${userId}
        UNION
        SELECT id, "updatedAt", "finishedAt" FROM "GameTable" JOIN "Seat" ON "tableId" = id WHERE "userId" = ${userId}
      )
      (SELECT id FROM mine WHERE "finishedAt" IS NULL ORDER BY "updatedAt" DESC LIMIT ${LISTED.unfinished})
      UNION ALL
      (SELECT id FROM mine WHERE "finishedAt" IS NOT NULL ORDER BY "updatedAt" DESC LIMIT ${LISTED.finished})`;
    const tables = await this.prisma.gameTable.findMany({
      where: { id: { in: ids.map(({ id }) => id) } },
      omit: { snapshot: true },
      include: WITH_SEATS,
      orderBy: { updatedAt: "desc" },
    });
    const corrections = await this.prisma.match.findMany({
      where: { id: { in: ids.map(({ id }) => id) }, corrected: true },
      include: WITH_PLACINGS,
    });
    return tables.flatMap((table): OwnTable[] => {
      const live = table.room === null ? null : liveEntry(table, userId);
      if (table.room !== null && !live) return [];
      const summary = corrected(
        summarize(table),
        corrections.find((match) => match.id === table.id && isFiledFrom(match, table)),
      );
      // A program that reads only `result` must not take a match that was ended for one to carry on.
      const result = live?.stage === "abandoned" ? NO_RESULT : summary.result;
      return [{ ...summary, result, live, yourTurn: live?.yourTurn ?? false, bots: live?.bots ?? [] }];
    });
  }
}
