#!/usr/bin/env node
// The command of a package that npm made from a git URL, which holds the source.
// Next will not build inside node_modules, so it is unpacked into the user's cache and runs there as a clone does.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { cp, rename } from "node:fs/promises";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { cachedApp } from "./app-cache.mjs";
import { actAsInstalled, readCommandLine } from "./command-line.mjs";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/** The folder to run in. */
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

  return cachedApp(hash, async (draft) => {
    await cp(PACKAGE, draft, { recursive: true, filter: isOwn });
    // npm leaves a lockfile out of every package, so the package carries a copy under another name.
    await rename(join(draft, "scripts", "packed-lock.yaml"), join(draft, "pnpm-lock.yaml"));
  });
}

// Help and mistakes are answered before anything is unpacked.
readCommandLine(process.argv.slice(2));
actAsInstalled();
await import(pathToFileURL(join(await unpack(), "scripts", "start.mjs")).href);
