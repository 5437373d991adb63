import { createReadStream } from "node:fs";
import { mkdir, open, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { SqlSession } from "../migrate";
import type { EmbeddedDatabase } from "./database";
import { DatabaseThread } from "./thread";

const LOG = "pg_wal";
const PIECE = 2 * 2 ** 20;

/** Flushed piece by piece, as a commit would otherwise wait behind all that the disk has yet to write. */
async function copyGently(from: string, to: string): Promise<void> {
  const file = await open(to, "w", 0o600);
  try {
    for await (const piece of createReadStream(from, { highWaterMark: PIECE })) {
      await file.writeFile(piece);
      if (piece.length >= PIECE / 2) await file.datasync();
    }
  } finally {
    await file.close();
  }
}

async function copyFolder(from: string, to: string): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    if (entry.name === LOG) continue;
    const paths = [join(from, entry.name), join(to, entry.name)] as const;
    if (entry.isDirectory()) await copyFolder(...paths);
    else
      await copyGently(...paths).catch((error: NodeJS.ErrnoException) => {
        // A sort's temporary file has come and gone.
        if (error.code !== "ENOENT") throw error;
      });
  }
}

/**
 * Reads the database as of one moment, while it goes on being used. A transaction would hold its one
 * connection, so the files are copied, the log last, and the copy recovers from that log as after a crash.
 * There must be no checkpoint meanwhile, as it would delete the part of the log that the copy needs.
 */
export async function readCopy<Outcome>(
  { folder }: EmbeddedDatabase,
  work: (session: SqlSession) => Promise<Outcome>,
): Promise<Outcome> {
  const copy = `${folder}.copy`;
  await rm(copy, { recursive: true, force: true });
  try {
    await copyFolder(folder, copy);
    await copyFolder(join(folder, LOG), join(copy, LOG));
    return await DatabaseThread.using({ folder: copy, flush: false }, work);
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
}
