#!/usr/bin/env node
// The command of a package that npm made from a git URL, which holds the source. Its folder may be read-only,
// and Next will not build inside node_modules, so it is unpacked into the user's cache and runs there as a clone does.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { actAsInstalled, readCommandLine } from "./command-line.mjs";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const { version } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));

/** The folder to run in. It is named by its contents, so an upgrade gets a new one and touches no data. */
async function unpack() {
  if (existsSync(join(PACKAGE, ".git"))) return PACKAGE;
  /** @type {(path: string) => boolean} */
  const isOwn = (path) => !relative(PACKAGE, path).includes("node_modules");
  const hash = createHash("sha256");
  const files = readdirSync(PACKAGE, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  for (const path of files
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter(isOwn)
    .sort())
    hash.update(readFileSync(path));

  const cache = join(
    process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || join(homedir(), ".cache"),
    "nightkeeper-app",
  );
  const folder = join(cache, `${version}-${hash.digest("hex").slice(0, 12)}`);
  if (existsSync(folder)) return folder;
  await mkdir(cache, { recursive: true });
  const draft = await mkdtemp(join(cache, "unpacking-"));
  try {
    await cp(PACKAGE, draft, { recursive: true, filter: isOwn });
    // npm leaves a lockfile out of every package, so the package carries a copy under another name.
    await rename(join(draft, "scripts", "packed-lock.yaml"), join(draft, "pnpm-lock.yaml"));
    await rename(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return folder;
}

// Help and mistakes are answered before anything is unpacked.
readCommandLine(process.argv.slice(2));
actAsInstalled();
await import(pathToFileURL(join(await unpack(), "scripts", "start.mjs")).href);
