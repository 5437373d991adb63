import { z } from "zod";
import type { Db } from "../plumbing/sql";
import { Statement, sql } from "../plumbing/sql";

const filingNotes = z.object({
  /** The owner has corrected only names or the time, so the scores are still the table's. */
  scoresFollowTable: z.boolean().optional(),
  /** What the match had when its result was undone, to have again once the table ends. */
  withdrawn: z
    .object({ shareKey: z.string().nullable(), finishedAt: z.number(), anonymous: z.array(z.int()) })
    .optional(),
});

/** What filing must remember of a companion table. Few tables have any, so each is a site value. */
export type FilingNotes = z.infer<typeof filingNotes>;

const PREFIX = "filing:";

export async function readNotes(db: Db, tableId: string): Promise<FilingNotes> {
  const row = await db.siteValue.findUnique({ where: { key: PREFIX + tableId } });
  return row ? filingNotes.parse(JSON.parse(row.value)) : {};
}

export async function writeNotes(db: Db, tableId: string, notes: FilingNotes): Promise<void> {
  const key = PREFIX + tableId;
  await db.siteValue.deleteMany({ where: { key } });
  if (notes.scoresFollowTable || notes.withdrawn)
    await db.siteValue.createMany({ data: { key, value: JSON.stringify(notes) } });
}

// Prisma cannot join on a part of a key.
const dropOrphans = new Statement(
  (prefix: string) => sql`
    DELETE FROM "SiteValue" WHERE starts_with(key, ${prefix})
      AND NOT EXISTS (SELECT FROM "GameTable" WHERE id = substr(key, ${prefix.length + 1}::int))`,
);

export async function dropNotesOfDeletedTables(db: Db): Promise<void> {
  await dropOrphans.run(db, PREFIX);
}
