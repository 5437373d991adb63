import type { Regular, Task } from "@nightkeeper/db";
import { z } from "zod";
import { type Db, Statement, sql } from "../../plumbing/sql";
import { Directory } from "../directory";
import { dropDoubles } from "../doubles";
import { rerateLater } from "../ratings";
import { peopleOf } from "./holders";

const BATCH = 200;

/** One name's seats, from the match at this instant and id on. */
const place = z.object({ regularId: z.string(), at: z.number(), id: z.string() });
type Place = z.infer<typeof place>;

// Prisma cannot walk an index from a given place.
const seatsFrom = new Statement(
  ({ regularId, at, id }: Place) => sql`
    SELECT "matchId", "finishedAt", "typedId", pool, game FROM "Placing"
    WHERE "regularId" = ${regularId} AND ("finishedAt", "matchId") >= (${new Date(at)}::timestamptz, ${id})
    ORDER BY "finishedAt", "matchId" LIMIT ${BATCH + 1}`,
  { matchId: "text", finishedAt: "timestamptz", typedId: "text?", pool: "text?", game: "text" },
);

/** Resolves to what is left, if anything is. */
async function followBatch(db: Db, from: Place): Promise<Place | null> {
  const { regularId } = from;
  const regular = await db.regular.findUnique({ where: { id: regularId } });
  if (!regular) return null;
  const people = regular.ownerId ? await peopleOf(db, regular.ownerId) : new Directory([regular]);
  const seats = await seatsFrom.rows(db, from);
  const [next] = seats.splice(BATCH);
  for (const typedId of new Set(seats.map((seat) => seat.typedId))) {
    const typed = people.byId(typedId) ?? regular;
    const { id, name, userId } = people.rootOf(typed);
    const own = seats.filter((seat) => seat.typedId === typedId);
    await db.placing.updateMany({
      where: { matchId: { in: own.map(({ matchId }) => matchId) }, regularId },
      data: { regularId: id, typedId: typed.id === id ? null : typed.id, name, userId },
    });
    const moved = id === regularId ? [] : own.toReversed();
    // Of each game's seats, the earliest is the last to be put in.
    for (const { pool, game, finishedAt } of new Map(
      moved.map((seat) => [`${seat.pool} ${seat.game}`, seat]),
    ).values())
      if (pool) await rerateLater(db, { pool, game, at: finishedAt.getTime(), id: "" });
  }
  await dropDoubles(
    db,
    seats.map(({ matchId }) => matchId),
  );
  return next ? { regularId, at: next.finishedAt.getTime(), id: next.matchId } : null;
}

/** Has a name's seats follow a change to it: its spelling, its link, or a merge. All but the first batch is left to a task of `userId`'s. */
export async function followRegular(db: Db, regularId: Regular["id"], userId: string): Promise<void> {
  const id = `names ${regularId}`;
  const state = await followBatch(db, { regularId, at: 0, id: "" });
  await db.task.deleteMany({ where: { id } });
  if (!state) return;
  const total = await db.placing.count({ where: { regularId } });
  await db.task.createMany({ data: { id, userId, kind: "names", state, done: BATCH, total } });
}

export async function namesStep(db: Db, task: Task): Promise<{ done: number; state: Place } | null> {
  const state = await followBatch(db, place.parse(task.state));
  return state && { state, done: task.done + BATCH };
}
