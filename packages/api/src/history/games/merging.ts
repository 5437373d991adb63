import type { Task } from "@nightkeeper/db";
import { z } from "zod";
import type { Db } from "../../plumbing/sql";
import { rerateLater } from "../ratings";

const BATCH = 100;

const move = z.object({ from: z.string(), into: z.string() });

/** Gives some of a host's matches another game. */
export async function changeGame(db: Db, ids: string[], game: string): Promise<void> {
  await db.match.updateMany({ where: { id: { in: ids } }, data: { game } });
  await db.placing.updateMany({ where: { matchId: { in: ids } }, data: { game } });
}

/** Leaves it to a task to move one game's plays to another. */
export async function movePlaysLater(db: Db, ownerId: string, state: z.infer<typeof move>): Promise<void> {
  const total = await db.match.count({ where: { ownerId, game: state.from } });
  await db.task.createMany({
    data: { id: `games ${state.from}`, userId: ownerId, kind: "games", state, total },
    skipDuplicates: true,
  });
}

export async function gamesStep(db: Db, { userId, state, done }: Task): Promise<{ done: number } | null> {
  const { from, into } = move.parse(state);
  const where = { ownerId: userId, game: from };
  const matches = await db.match.findMany({ where, select: { id: true }, take: BATCH });
  await changeGame(
    db,
    matches.map(({ id }) => id),
    into,
  );
  if (matches.length === BATCH) return { done: done + BATCH };
  await rerateLater(db, { pool: userId, game: into, at: 0, id: "" });
  return null;
}
