import { on } from "node:events";
import { Worker } from "node:worker_threads";
import type { PrismaClient } from "@nightkeeper/db";
import { isRefusal, type Refusal, range } from "@nightkeeper/engine/core";
import { TRPCError } from "@trpc/server";
import pLimit from "p-limit";
import { z } from "zod";
import { asBatch } from "../plumbing/batches";
import { newKey } from "../plumbing/secrets";
import { Statement, sql } from "../plumbing/sql";
import {
  type Asked,
  type Counts,
  IMPORT_BATCH,
  importedId,
  type Part,
  planImport,
  type Upload,
} from "./import-plan";
import { listMatchesOf } from "./matches-of-user";
import type { Step, Tasks } from "./tasks";

/** Reading a file of this size takes less time than starting a thread. */
const SMALL_BYTES = 100_000;

/** One file at a time, as reading one takes several times its size in memory. */
const readers = pLimit(1);

/** The thread ends with its file, and gives that memory back. Damage is told at once, ahead of the batches before it. */
async function* planAside(asked: Asked): AsyncGenerator<Part> {
  const { upload } = asked;
  const worker = await new Promise<Worker>((started, failed) => {
    const read = (): Promise<unknown> => {
      const own = new Worker(new URL("./import-worker.mjs", import.meta.url), {
        workerData: asked,
        transferList: typeof upload === "string" ? [] : [upload.buffer],
      });
      started(own);
      return new Promise((ended) => own.on("error", failed).once("exit", ended));
    };
    readers(read).catch(failed);
  });
  let refusal: Refusal | undefined;
  worker.on("message", (part: Part | null) => {
    if (isRefusal(part)) refusal = part;
  });
  try {
    for await (const [part] of on(worker, "message")) {
      if (part === null) return;
      yield refusal ?? part;
    }
  } finally {
    await worker.terminate();
  }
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
): Promise<Counts | Refusal> {
  // Fresh ids each time: that of a deleted import may be known, and have been given to a table since.
  const idPrefix = newKey();
  const stored = tasks.hold(userId, "import", { idPrefix }, async ({ where, report }) => {
    const known = (await listMatchesOf(prisma, userId)).map(({ sourceId }) => sourceId);
    const asked = { upload, userId, known, idPrefix };
    const decoder = new TextDecoder();
    let counts: Counts = { added: 0, known: 0 };
    for await (const part of upload.length <= SMALL_BYTES ? planImport(asked) : planAside(asked)) {
      if (isRefusal(part)) throw part.refused === "malformed" ? new TRPCError({ code: "BAD_REQUEST" }) : part;
      if ("added" in part) {
        counts = part;
        await report(0, part.added);
        continue;
      }
      const rows = {
        ...part,
        matches: decoder.decode(part.matches),
        placings: decoder.decode(part.placings),
      };
      const held = await asBatch(() => storeBatch.rows(prisma, { ...where, ...rows }));
      if (held.length === 0 || tasks.stopped) throw new Error("The import was cut short");
    }
    return counts;
  });
  // A refusal is thrown, so that what was stored before it is taken out again.
  return stored.catch((thrown: unknown) => (isRefusal(thrown) ? thrown : Promise.reject(thrown)));
}
