import type { Actor, LogEntry } from "@nightkeeper/engine/core";
import { z } from "zod";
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
