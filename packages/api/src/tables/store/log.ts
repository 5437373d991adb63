import type { PrismaClient } from "@nightkeeper/db";
import type { Actor, LogEntry } from "@nightkeeper/engine/core";
import { z } from "zod";
import { asBatch } from "../../plumbing/batches";
import type { Db } from "../../plumbing/sql";

const storedEvents = z.array(z.looseObject({ type: z.string(), to: z.literal("all").or(z.array(z.int())) }));

function parseActor(actor: string): Actor {
  return actor === "facilitator" || actor === "clock" ? actor : Number(actor);
}

export async function readLog(db: Db, tableId: string, upTo: number, after = 0): Promise<LogEntry[]> {
  const rows = await db.move.findMany({
    where: { tableId, seq: { gt: after, lte: upTo } },
    orderBy: { seq: "asc" },
  });
  return rows.map(({ id, prompt, actor, move, events, at }) => ({
    id,
    prompt,
    actor: parseActor(actor),
    move,
    events: storedEvents.parse(events),
    at: at.getTime(),
  }));
}

const MOVES_A_BATCH = 500;

/** As `readLog`, in batches, for outside a transaction. */
export async function readLongLog(prisma: PrismaClient, tableId: string, upTo: number): Promise<LogEntry[]> {
  const entries: LogEntry[] = [];
  for (let after = 0; after < upTo; after += MOVES_A_BATCH)
    entries.push(
      ...(await asBatch(() => readLog(prisma, tableId, Math.min(upTo, after + MOVES_A_BATCH), after))),
    );
  return entries;
}
