import { existsSync } from "node:fs";
import { access, constants, readdir, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { reasonOf, StartupError } from "../errors";
import { newestBackup } from "./backups";
import { isNearlyFull } from "./folder";
import { DatabaseThread } from "./thread";

/** A command run as root leaves files of root's, which PostgreSQL would report as damage. */
async function checkAccess(folder: string): Promise<void> {
  try {
    const names = [".", ...(await readdir(folder, { recursive: true }))];
    await Promise.all(names.map((name) => access(join(folder, name), constants.R_OK | constants.W_OK)));
  } catch (error) {
    throw new StartupError(
      `This user may not write to all of ${folder} (${reasonOf(error)}). Your data is safe: start as the files' owner, or take them over with chown -R.`,
    );
  }
}

/** Opens a database that should be there. Given a folder without this file, PGlite would write a new one over it. */
export async function openExisting(folder: string): Promise<DatabaseThread> {
  await checkAccess(folder);
  if (!existsSync(join(folder, "PG_VERSION"))) throw new Error("PG_VERSION is missing");
  // A power cut can leave PostgreSQL's lock file empty, which it takes for damage. The folder's own lock stands in for it.
  await rm(join(folder, "postmaster.pid"), { force: true });
  return DatabaseThread.open({ folder, flush: true });
}

/** As one word for the user's shell. */
function quoted(path: string): string {
  if (/^[\w./-]+$/.test(path)) return path;
  return process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

/** The restore command, by the way that Nightkeeper was started: a package run with npx has no command of its own. */
export function restoreCommand(dataDir: string, backup = "FILE", force = false): string {
  const { npm_command, npm_package_name } = process.env;
  const command =
    npm_command !== "exec" && npm_package_name === "nightkeeper"
      ? "npm run restore --"
      : `node ${quoted(process.argv[1] ?? "")} restore`;
  return `${command} ${quoted(backup)}${force ? " --force" : ""} --data-dir ${quoted(dataDir)}`;
}

/** One line that says why a database did not open, and what to do. */
export async function explainFailure(folder: string, error: unknown): Promise<StartupError> {
  if (error instanceof StartupError) return error;
  const dataDir = dirname(folder);
  if (await isNearlyFull(dataDir))
    return new StartupError(
      `The disk that holds ${folder} is full. Your data is safe: free some space, and start again.`,
    );
  return damaged(folder, error, false);
}

/** Damage inside a table shows only when its page is read, as every backup does. */
export async function explainBadPage(folder: string, error: unknown): Promise<unknown> {
  const isCorrupt = error instanceof Error && "code" in error && /^XX00[12]$/.test(String(error.code));
  return isCorrupt ? damaged(folder, error, true) : error;
}

async function damaged(folder: string, error: unknown, opens: boolean): Promise<StartupError> {
  const dataDir = dirname(folder);
  const backup = await newestBackup(dataDir);
  const command = restoreCommand(dataDir, backup?.path, opens);
  const advice = backup
    ? `To set it aside and restore the newest backup, ${opens ? "stop Nightkeeper and " : ""}run: ${command}`
    : `It has no backup beside it. Rename the folder to start afresh, or restore a backup from elsewhere with: ${command}`;
  return new StartupError(`The database in ${folder} is damaged (${reasonOf(error)}). ${advice}`);
}
