import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { PrismaClient } from "@nightkeeper/db";
import { isRefusal, type Refusal, range } from "@nightkeeper/engine/core";
import { TRPCError } from "@trpc/server";
import pLimit from "p-limit";
import { z } from "zod";
import { asBatch } from "../plumbing/batches";
import { newKey } from "../plumbing/secrets";
import { Statement, sql } from "../plumbing/sql";
import { type Asked, IMPORT_BATCH, importedId, type Plan, planImport, type Upload } from "./import-plan";
import { listMatchesOf } from "./matches-of-user";
import type { Step, Tasks } from "./tasks";

/** Reading a file of this size takes less time than starting a thread. */
const SMALL_BYTES = 100_000;

/** One file at a time, as reading one takes several times its size in memory. */
const readers = pLimit(1);

/** The thread ends with its file, and gives that memory back. */
async function planAside(asked: Asked): Promise<Plan | Refusal> {
  const { upload } = asked;
  if (upload.length <= SMALL_BYTES) return planImport(asked);
  return readers(async () => {
    const worker = new Worker(new URL("./import-worker.mjs", import.meta.url), {
      workerData: asked,
      transferList: typeof upload === "string" ? [] : [upload.buffer],
    });
    const [plan] = await once(worker, "message");
    await worker.terminate();
    return plan;
  });
}

// Prisma would turn every row into an object and back, on the server's own thread.
const storeBatch = new Statement(
  (batch: { id: string; holder: string; count: number; matches: string; placings: string }) => sql`
    WITH held AS (
      UPDATE "Task" SET done = done + ${batch.count} WHERE id = ${batch.id} AND holder = ${batch.holder} RETURNING id
    ), matches AS (
      INSERT INTO "Match" SELECT m.* FROM held, json_populate_recordset(NULL::"Match", ${batch.matches}::text::json) m
    ), placings AS (
      INSERT INTO "Placing" SELECT p.* FROM held, json_populate_recordset(NULL::"Placing", ${batch.placings}::text::json) p
    ) SELECT id FROM held`,
  { id: "text" },
);

/** Takes an import that was cut short out again, from its last match back. */
export const undoImport: Step = async (db, { userId, state, done }) => {
  if (done === 0) return null;
  const { idPrefix } = z.object({ idPrefix: z.string() }).parse(state);
  const from = Math.max(0, done - IMPORT_BATCH);
  const ids = range(done - from, from).map((number) => importedId(idPrefix, number));
  await db.match.deleteMany({ where: { id: { in: ids }, ownerId: userId } });
  return { done: from };
};

/** All or nothing. The matches reach the importer's history only, and are never rated. */
export function importHistory(
  prisma: PrismaClient,
  tasks: Tasks,
  userId: string,
  upload: Upload,
): Promise<{ added: number; known: number } | Refusal> {
  // Fresh ids each time: that of a deleted import may be known, and have been given to a table since.
  const idPrefix = newKey();
  return tasks.hold(userId, "import", { idPrefix }, async ({ where, report }) => {
    const known = (await listMatchesOf(prisma, userId)).map(({ sourceId }) => sourceId);
    const plan = await planAside({ upload, userId, known, idPrefix });
    if (isRefusal(plan) && plan.refused === "malformed") throw new TRPCError({ code: "BAD_REQUEST" });
    if (isRefusal(plan)) return plan;
    await report(0, plan.added);
    const decoder = new TextDecoder();
    for (const { count, matches, placings } of plan.batches) {
      const rows = { count, matches: decoder.decode(matches), placings: decoder.decode(placings) };
      const held = await asBatch(() => storeBatch.rows(prisma, { ...where, ...rows }));
      if (held.length === 0 || tasks.stopped) throw new Error("The import was cut short");
    }
    return { added: plan.added, known: plan.known };
  });
}
