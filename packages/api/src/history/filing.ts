import type { PrismaClient } from "@nightkeeper/db";
import type { MatchResult } from "@nightkeeper/engine/core";
import { MODULES } from "@nightkeeper/engine/registry";
import { isRated, type Room } from "../live/room";
import { logFailure } from "../logger";
import { moduleOf, stateOf, type TableWithSeats, WITH_SEATS } from "../tables/stored";
import { type Kind, type MatchRecord, SITE_POOL } from "./record";
import { SUMMARIES, type Summary } from "./summaries";
import { type Db, holdersByName, putMatch, writeHistory } from "./writing";

function kindOf(room: Room | null, result: MatchResult | null, summaries: Summary[]): Kind {
  if (!result || (result.stoppedEarly && summaries.every(({ details }) => details?.pointCards?.length === 0)))
    return "abandoned";
  if (result.standings.length === 1) return "solo";
  return room?.assisted || room?.members.some(({ bot }) => bot) ? "bots" : "people";
}

function recordOfTable(table: TableWithSeats, finishedAt: Date): MatchRecord {
  const { game, rules } = MODULES[moduleOf(table)];
  // The table services write these columns, and the module says which view they give.
  const [room, result, state] = [
    table.room as Room | null,
    table.result as MatchResult | null,
    stateOf(table),
  ];
  const seats = table.seats.slice(0, rules.seats(state));
  const summaries = seats.map(
    ({ seat }): Summary =>
      result
        ? SUMMARIES[moduleOf(table)](rules.view(state, "screen") as never, result as never, seat)
        : { first: false, facts: {}, details: null },
  );
  const kind = kindOf(room, result, summaries);
  return {
    ...{ sourceId: table.id, game, kind, timeZone: table.timeZone },
    way: room?.way ?? "companion",
    startedAt: table.module === "bloody-inn/score-sheet" ? null : table.createdAt.getTime(),
    finishedAt: finishedAt.getTime(),
    options: table.options as MatchRecord["options"],
    decidedBy: result?.decidedBy ?? "shared",
    stoppedEarly: result?.stoppedEarly ?? true,
    players: seats.map(({ seat, name }) => {
      const { place = 1, score = 0 } = result?.standings.find((standing) => standing.seat === seat) ?? {};
      const { lost, ...summary } = summaries[seat] as Summary;
      return {
        ...summary,
        name: name || null,
        bot: room?.members[seat]?.bot ?? null,
        you: false,
        place,
        score,
        won: place === 1 && !lost && kind !== "abandoned",
      };
    }),
  };
}

async function file(db: Db, id: string): Promise<void> {
  const table = await db.gameTable.findFirst({ where: { id, fileAt: { not: null } }, include: WITH_SEATS });
  if (!table) return;
  const room = table.room as Room | null;
  // A companion's last entry can be undone, and then its match is no longer over.
  const record = table.finishedAt && recordOfTable(table, table.finishedAt);
  const ownerId = room ? null : table.ownerId;
  if (!record) await putMatch(db, id, null);
  else {
    const holders = ownerId
      ? await holdersByName(
          db,
          ownerId,
          record.players.map(({ name }) => name),
        )
      : table.seats.map(({ seat, userId }) => ({ userId: room?.members[seat]?.local ? null : userId }));
    const pool = record.kind !== "people" ? null : room ? (isRated(room) ? SITE_POOL : null) : ownerId;
    await putMatch(db, id, { record, filed: { id, ownerId, pool, holders } });
  }
  await db.gameTable.updateMany({ where: { id, seq: table.seq }, data: { fileAt: null } });
}

/** Copies finished tables into the history. A table is marked in the statement that ends it, so none is missed. */
export class Filing {
  constructor(private readonly prisma: PrismaClient) {}

  /** Files what is due: everyone's, or only what a reader is about to look for. */
  async catchUp(userId: string | null = null): Promise<void> {
    const due = await this.prisma.$queryRaw<{ id: string }[]>`
      SELECT id FROM "GameTable" t
      WHERE "fileAt" <= now() + interval '1 second'
        AND (${userId}::text IS NULL OR "ownerId" = ${userId} OR EXISTS (SELECT FROM "Seat" WHERE "tableId" = t.id AND "userId" = ${userId}))
      ORDER BY "fileAt" LIMIT 200`;
    for (const { id } of due) {
      await writeHistory(this.prisma, (db) => file(db, id)).catch(async (error) => {
        logFailure("a match could not be filed", error, { table: id });
        await this.prisma
          .$executeRaw`UPDATE "GameTable" SET "fileAt" = now() + interval '1 minute' WHERE id = ${id}`;
      });
    }
  }
}
