import { readFile } from "node:fs/promises";

/** What `scripts/make-empty-database.mjs` made, as PGlite loads it. */
export async function readEmptyDatabase(): Promise<Blob> {
  const archive = await readFile(new URL("./generated/empty-database.tgz", import.meta.url));
  return new Blob([archive], { type: "application/x-gzip" });
}
