#!/usr/bin/env node
// The installed command. A package's own folder may be read-only, and Next will not build inside
// node_modules, so the app is unpacked into the user's cache and runs there as a checkout does.
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { homedir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const { version } = JSON.parse(readFileSync(join(PACKAGE, "package.json"), "utf8"));

const HELP = `Nightkeeper ${version}: a game-master companion for board-game nights

Usage: nightkeeper [command]

  start                       Serve, and print the address for phones (the default)
  backup [PATH] [--force]     Write the whole site to one file, named or in a folder
  restore FILE [--force]      Load a backup, with the server stopped
  admin accounts              List the accounts
  admin reset-password NAME   Give an account a new password
  sim GAME [options]          Play games between bots; see sim --help
  --version, --help

Settings are environment variables: PORT, HOST, DATA_DIR, DATABASE_URL, PUBLIC_URL and TRUST_PROXY.
They are described in ${join(PACKAGE, "docs", "self-hosting.md")}`;

/** The folder to run in. It is named by its contents, so an upgrade gets a new one and touches no data. */
function unpack() {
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
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(join(cache, "unpacking-"));
  try {
    cpSync(PACKAGE, draft, { recursive: true, filter: isOwn });
    // npm leaves a lockfile out of every package, so the package carries a copy under another name.
    renameSync(join(draft, "scripts", "packed-lock.yaml"), join(draft, "pnpm-lock.yaml"));
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

const [command = "start", ...rest] = process.argv.slice(2);
if (["--version", "-v"].includes(command)) console.log(version);
else if (["--help", "-h", "help"].includes(command)) console.log(HELP);
else if (
  !["start", "backup", "restore", "admin", "sim"].includes(command) ||
  (command === "start" && rest.length > 0)
) {
  console.error(`Unknown command: ${process.argv.slice(2).join(" ")}\n\n${HELP}`);
  process.exitCode = 1;
} else {
  // npx passes its own arguments down, and they would confuse the npx that installs the packages.
  for (const name of ["npm_config_package", "npm_config_call"]) delete process.env[name];
  process.env.INIT_CWD = process.cwd();
  // npx passes a signal only as far as its shell, so the end of that shell stands for one.
  const { ppid } = process;
  if (process.env.npm_command === "exec")
    setInterval(() => process.ppid === ppid || process.kill(process.pid, "SIGTERM"), 500).unref();
  await import(pathToFileURL(join(unpack(), "scripts", command === "start" ? "start.mjs" : "cli.mjs")).href);
}
