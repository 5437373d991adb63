#!/usr/bin/env node
// The command of the package that `npm run package` makes, in which everything is built already.
// npx extracts a package three times at every start: 4 s for the app's 1,900 files, and 1 s as the one archive that this unpacks.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, symlink } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { cachedApp } from "./app-cache.mjs";
import { actAsInstalled, checkNode, readCommandLine } from "./command-line.mjs";

const ARCHIVE = fileURLToPath(new URL("../app.tgz", import.meta.url));

/** @param {string} folder */
async function unpack(folder) {
  const { extract } = await import("tar");
  await extract({ file: ARCHIVE, cwd: folder, strict: true, preserveOwner: false });
  // The app uses what npm installed for the package, wherever it put that.
  const require = createRequire(import.meta.url);
  for (const name of Object.keys(require("../package.json").dependencies)) {
    const link = join(folder, "node_modules", name);
    const installed = (require.resolve.paths(name) ?? []).map((each) => join(each, name)).find(existsSync);
    if (!installed) throw new Error(`${name} is not installed`);
    await mkdir(dirname(link), { recursive: true });
    await symlink(installed, link, "junction");
  }
}

const asked = readCommandLine(process.argv.slice(2));
checkNode();
actAsInstalled();
// The path counts too, since the links lead back here.
const app = await cachedApp(createHash("sha256").update(ARCHIVE).update(readFileSync(ARCHIVE)), unpack);

/** @type {(name: string) => Promise<{ main(given: unknown): Promise<void> }>} */
const load = (name) => import(pathToFileURL(join(app, "apps/web/server", `${name}.mjs`)).href);

if ("command" in asked) await (await load("cli")).main(asked.command);
else await (await load("server")).main({ ...asked.start, dev: false });
