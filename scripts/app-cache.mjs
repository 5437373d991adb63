import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { exitWith, version } from "./command-line.mjs";

/**
 * A folder in the user's cache for an installed command to run from, as the package's own may be read-only.
 * It is named by a hash of its contents, so an upgrade gets a new one, and it appears only once it is whole.
 * @param {import("node:crypto").Hash} hash
 * @param {(draft: string) => Promise<void>} fill
 */
export async function cachedApp(hash, fill) {
  const cache = join(
    process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".cache"),
    "nightkeeper-app",
  );
  const folder = join(cache, `${version}-${hash.digest("hex").slice(0, 12)}`);
  if (existsSync(folder)) return folder;
  try {
    await mkdir(cache, { recursive: true });
    const draft = await mkdtemp(join(cache, "unpacking-"));
    try {
      await fill(draft);
      await rename(draft, folder);
    } finally {
      await rm(draft, { recursive: true, force: true });
    }
  } catch (error) {
    const cause = error instanceof Error && "code" in error ? error.code : error;
    // Another command may have unpacked it meanwhile.
    if (!existsSync(folder))
      exitWith(
        `Nightkeeper cannot unpack itself in ${cache} (${cause}). XDG_CACHE_HOME can name another folder.`,
        1,
      );
  }
  return folder;
}
