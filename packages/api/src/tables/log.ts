import type { PrismaClient } from "@nightkeeper/db";
import type { Actor, GameEvent, LogEntry, MatchResult } from "@nightkeeper/engine/core";

export interface Commit {
  tableId: string;
  /** The length of the log that these entries follow. */
  after: number;
  entries: LogEntry[];
  snapshot: unknown;
  rulesVersion: number;
  result: MatchResult | null;
  names: string[];
  /** The companion device that must still be the writer. */
  device: string | null;
}

/**
 * Stores moves with the snapshot, result and names that follow from them. It is one statement,
 * as a transaction costs ten times as much. False means that another writer got there first.
 */
export async function commit(prisma: PrismaClient, change: Commit): Promise<boolean> {
  const { tableId, after, entries, rulesVersion, result, names } = change;
  const rows = entries.map((entry, index) => ({ ...entry, seq: after + index + 1, at: new Date(entry.at) }));
  const at = (rows.at(-1)?.at ?? new Date()).toISOString();
  const won = await prisma.$queryRaw<unknown[]>`
    WITH advanced AS (
      UPDATE "GameTable"
      SET seq = ${after + entries.length}, snapshot = ${JSON.stringify(change.snapshot)}::json,
        "fileAt" = CASE WHEN ${result !== null} OR result IS NOT NULL THEN now() ELSE "fileAt" END,
          "rulesVersion" = ${rulesVersion}, result = ${result && JSON.stringify(result)}::jsonb,
          "updatedAt" = ${at}::timestamptz,
          "finishedAt" = CASE WHEN ${result !== null} THEN coalesce("finishedAt", ${at}::timestamptz) END
      WHERE id = ${tableId} AND seq = ${after} AND device IS NOT DISTINCT FROM ${change.device}::text
      RETURNING id
    ), logged AS (
      INSERT INTO "Move" ("tableId", seq, id, prompt, actor, move, events, "rulesVersion", at)
      SELECT advanced.id, m.seq, m.id, m.prompt, m.actor, m.move, m.events, ${rulesVersion}, m.at
      FROM advanced, jsonb_to_recordset(${JSON.stringify(rows)}::jsonb)
        AS m(seq int, id text, prompt text, actor text, move json, events json, at timestamptz)
    ), named AS (
      INSERT INTO "Seat" ("tableId", seat, name)
      SELECT advanced.id, n.place - 1, n.name
      FROM advanced, jsonb_array_elements_text(${JSON.stringify(names)}::jsonb) WITH ORDINALITY AS n(name, place)
      ON CONFLICT ("tableId", seat) DO UPDATE SET name = excluded.name WHERE "Seat".name <> excluded.name
    ), unseated AS (
      DELETE FROM "Seat" USING advanced WHERE "tableId" = advanced.id AND seat >= ${names.length}
    )
    SELECT id FROM advanced`;
  return won.length > 0;
}

function parseActor(actor: string): Actor {
  return actor === "facilitator" || actor === "clock" ? actor : Number(actor);
}

export async function readLog(
  prisma: Pick<PrismaClient, "move">,
  tableId: string,
  upTo: number,
  after = 0,
): Promise<LogEntry[]> {
  const rows = await prisma.move.findMany({
    where: { tableId, seq: { gt: after, lte: upTo } },
    orderBy: { seq: "asc" },
  });
  return rows.map(({ id, prompt, actor, move, events, at }) => ({
    id,
    prompt,
    actor: parseActor(actor),
    move,
    // Only `commit` writes this column.
    events: events as unknown as GameEvent[],
    at: at.getTime(),
  }));
}
