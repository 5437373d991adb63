import { existsSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { exitWith, version } from "./command-line.mjs";

const CONTENTS = ".contents";

/** @type {(folder: string) => boolean} */
const isWhole = (folder) =>
  existsSync(join(folder, CONTENTS)) &&
  readFileSync(join(folder, CONTENTS), "utf8")
    .split("\n")
    .every((name) => existsSync(join(folder, name)));

/** @type {(folder: string) => Promise<void>} */
const remove = (folder) => rm(folder, { recursive: true, force: true });

/** @type {(draft: string) => boolean} */
function isInUse(draft) {
  try {
    // Signal 0 only asks whether the process is there.
    return process.kill(Number(draft.match(/-unpacking-(\d+)-/)?.[1]), 0);
  } catch {
    return false;
  }
}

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
  const name = `${version}-${hash.digest("hex").slice(0, 12)}`;
  const folder = join(cache, name);
  const found = existsSync(folder);
  if (found && isWhole(folder)) return folder;
  try {
    // A cache cleaner has taken some of it.
    if (found) await remove(folder);
    await mkdir(cache, { recursive: true });
    const draft = await mkdtemp(join(cache, `${name}-unpacking-${process.pid}-`));
    try {
      await fill(draft);
      await writeFile(join(draft, CONTENTS), (await readdir(draft, { recursive: true })).join("\n"));
      await rename(draft, folder);
    } finally {
      await remove(draft);
    }
    // What starts that were killed left behind. One that is still unpacking would go on writing there, and removes its own.
    for (const left of await readdir(cache))
      if (left.startsWith(`${name}-`) && !isInUse(left)) await remove(join(cache, left));
  } catch (error) {
    const cause = error instanceof Error && "code" in error ? error.code : error;
    // Another command may have unpacked it meanwhile.
    if (!isWhole(folder))
      exitWith(
        `Nightkeeper cannot unpack itself in ${cache} (${cause}). XDG_CACHE_HOME can name another folder.`,
        1,
      );
  }
  return folder;
}
