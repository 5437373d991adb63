import type { PrismaClient } from "@nightkeeper/db";
import { logFailure } from "../plumbing/logger";
import { type Db, Statement, sql } from "../plumbing/sql";
import { type TableWithSeats, WITH_SEATS } from "../tables/store/rows";
import { endOfPlay, foreseeEnd, type KnownEnd } from "./end-of-play";
import { type FilingNotes, readNotes, writeNotes } from "./filing-notes";
import { agreesWithTable, isFiledFrom } from "./own-match";
import { type StoredMatch, WITH_PLACINGS } from "./record";
import { matchOfTable } from "./table-record";
import type { Tasks } from "./tasks";
import { putMatch, writeHistory } from "./writing";

/** What a match keeps when it is filed again. A seat is anonymous once its player has deleted their account. */
export const keptOf = ({
  shareKey,
  finishedAt,
  placings,
}: StoredMatch): NonNullable<FilingNotes["withdrawn"]> => ({
  shareKey,
  finishedAt: finishedAt.getTime(),
  anonymous: placings.filter(({ name }) => name === null).map(({ seat }) => seat),
});

const renamed = (
  table: TableWithSeats,
  nameOf: (seat: number) => string | null | undefined,
): TableWithSeats => ({
  ...table,
  seats: table.seats.map((seat) => {
    const name = nameOf(seat.seat);
    return name === undefined ? seat : { ...seat, name: name ?? "" };
  }),
});

/** Makes the match what its table says. The last entry can be undone, and then the match is no longer over. */
export async function fileAsPlayed(
  db: Db,
  table: TableWithSeats,
  kept: FilingNotes["withdrawn"],
  known: KnownEnd | null,
): Promise<void> {
  const { id, finishedAt } = table;
  if (!finishedAt) {
    await putMatch(db, id, null);
    return writeNotes(db, id, { withdrawn: kept });
  }
  const ended = Math.max((await endOfPlay(db, table, known)) ?? 0, kept?.finishedAt ?? 0);
  const named = renamed(table, (seat) => (kept?.anonymous.includes(seat) ? null : undefined));
  const match = await matchOfTable(db, named, ended > 0 ? new Date(ended) : finishedAt);
  await putMatch(db, id, { ...match, shareKey: kept?.shareKey });
  await writeNotes(db, id, {});
}

/** What the owner corrected in the history stands. The table brings its scores, unless those were corrected. */
async function fileAroundCorrection(db: Db, table: TableWithSeats, old: StoredMatch): Promise<void> {
  if (!table.finishedAt) return;
  const { scoresFollowTable } = await readNotes(db, table.id);
  if (!scoresFollowTable && !agreesWithTable(old.placings, table)) return;
  const named = renamed(table, (seat) => old.placings.find((placing) => placing.seat === seat)?.name);
  const { record, filed } = await matchOfTable(db, named, old.finishedAt);
  const startedAt = old.startedAt?.getTime() ?? null;
  await putMatch(db, table.id, { record: { ...record, startedAt }, filed, corrected: true });
  await writeNotes(db, table.id, { scoresFollowTable: true });
}

async function file(db: Db, id: string, known: KnownEnd | null): Promise<void> {
  const table = await db.gameTable.findFirst({ where: { id, fileAt: { not: null } }, include: WITH_SEATS });
  if (!table) return;
  const old = await db.match.findUnique({ where: { id }, include: WITH_PLACINGS });
  if (!old || isFiledFrom(old, table)) {
    if (table.room)
      await putMatch(db, id, table.finishedAt && (await matchOfTable(db, table, table.finishedAt)));
    else if (old?.corrected) await fileAroundCorrection(db, table, old);
    else await fileAsPlayed(db, table, old ? keptOf(old) : (await readNotes(db, id)).withdrawn, known);
  }
  await db.gameTable.updateMany({ where: { id, seq: table.seq }, data: { fileAt: null } });
}

// These two go by the database's clock, which set the mark, and Prisma cannot ask for that.
const dueTables = new Statement(
  (userId: string | null) => sql`
      SELECT id FROM "GameTable" t
      WHERE "fileAt" <= now() + interval '1 second'
        AND (${userId}::text IS NULL OR "ownerId" = ${userId} OR EXISTS (SELECT FROM "Seat" WHERE "tableId" = t.id AND "userId" = ${userId}))
      ORDER BY "fileAt" LIMIT 200`,
  { id: "text" },
);

const postpone = new Statement(
  (id: string) => sql`UPDATE "GameTable" SET "fileAt" = now() + interval '1 minute' WHERE id = ${id}`,
);

/** Copies finished tables into the history. A table is marked in the statement that ends it, so none is missed. */
export class Filing {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly tasks: Tasks,
  ) {}

  /** Files what is due: everyone's, or only what a reader is about to look for. */
  async catchUp(userId: string | null = null): Promise<void> {
    // A reader must not see half of what was cut short.
    if (userId) await this.tasks.finish(userId);
    const due = await dueTables.rows(this.prisma, userId);
    for (const { id } of due) {
      const filed = foreseeEnd(this.prisma, id).then((known) =>
        writeHistory(this.prisma, (db) => file(db, id, known)),
      );
      await filed.catch(async (error) => {
        logFailure("a match could not be filed", error, { table: id });
        await postpone.run(this.prisma, id);
      });
    }
  }
}
