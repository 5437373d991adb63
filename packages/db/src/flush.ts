import { closeSync, fsyncSync, openSync } from "node:fs";
import { open, readdir } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";

/** Makes the names in a folder last. Windows has no such call, and journals them by itself. */
export function flushFolder(path: string): void {
  if (process.platform === "win32") return;
  const folder = openSync(path, "r");
  try {
    fsyncSync(folder);
  } catch (error) {
    // Some network and virtual drives cannot flush a folder, which PostgreSQL too puts up with.
    if (!(error instanceof Error && "code" in error && error.code === "EINVAL")) throw error;
  } finally {
    closeSync(folder);
  }
}

export async function flushFile(path: string): Promise<void> {
  // Windows flushes only a file that is open for writing.
  const file = await open(path, "r+");
  await file.sync().finally(() => file.close());
}

export async function flushAll(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  await pLimit(8).map(entries, (entry) =>
    (entry.isDirectory() ? flushAll : flushFile)(join(folder, entry.name)),
  );
  flushFolder(folder);
}
