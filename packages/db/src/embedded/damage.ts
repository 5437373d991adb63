import { existsSync } from "node:fs";
import { access, constants, readdir, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { BACKUP_SUFFIX } from "../backup";
import { reasonOf, StartupError } from "../errors";
import { isNearlyFull } from "./folder";
import { DatabaseThread } from "./thread";

/** Opens a database that should be there. Given a folder without this file, PGlite would write a new one over it. */
export async function openExisting(folder: string): Promise<DatabaseThread> {
  if (!existsSync(join(folder, "PG_VERSION"))) throw new Error("PG_VERSION is missing");
  // A power cut can leave PostgreSQL's lock file empty, which it takes for damage. The folder's own lock stands in for it.
  await rm(join(folder, "postmaster.pid"), { force: true });
  return DatabaseThread.open({ folder, flush: true });
}

async function newestBackup(folder: string): Promise<string | undefined> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const backups = await Promise.all(
    names
      .filter((name) => name.endsWith(BACKUP_SUFFIX))
      .map(async (name) => ({ path: join(folder, name), at: (await stat(join(folder, name))).mtimeMs })),
  );
  return backups.sort((a, b) => b.at - a.at)[0]?.path;
}

/** As one word for the user's shell. */
function quoted(path: string): string {
  if (/^[\w./-]+$/.test(path)) return path;
  return process.platform === "win32" ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}

/** The restore command, by the way that Nightkeeper was started: a package run with npx has no command of its own. */
function restoreCommand(): string {
  const { npm_command, npm_package_name } = process.env;
  return npm_command !== "exec" && npm_package_name === "nightkeeper"
    ? "npm run restore --"
    : `node ${quoted(process.argv[1] ?? "")} restore`;
}

/** One line that says why a database did not open, and what to do. */
export async function explainFailure(folder: string, error: unknown): Promise<StartupError> {
  if (error instanceof StartupError) return error;
  const dataDir = dirname(folder);
  if (await isNearlyFull(dataDir))
    return new StartupError(
      `The disk that holds ${folder} is full. Your data is safe: free some space, and start again.`,
    );
  try {
    await access(folder, constants.R_OK | constants.W_OK);
  } catch {
    return new StartupError(
      `This user may not write to ${folder}. Start Nightkeeper as the user who owns it.`,
    );
  }
  const backup = await newestBackup(join(dataDir, "backups"));
  const advice = backup
    ? `To set it aside and restore the newest backup, run: ${restoreCommand()} ${quoted(backup)}`
    : `It has no backup beside it. Rename the folder to start afresh, or restore a backup from elsewhere with: ${restoreCommand()} FILE`;
  return new StartupError(
    `The database in ${folder} is damaged (${reasonOf(error)}). ${advice} --data-dir ${quoted(dataDir)}`,
  );
}
