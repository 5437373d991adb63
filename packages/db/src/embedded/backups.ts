import { createReadStream, existsSync } from "node:fs";
import { cp, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { finished, pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { BACKUP_SUFFIX } from "../backup";

async function isWhole(file: string): Promise<boolean> {
  const lines = createGunzip().resume();
  return Promise.all([pipeline(createReadStream(file), lines), finished(lines)]).then(
    () => true,
    () => false,
  );
}

/** Of those beside the embedded database that can be read to their end. */
export async function newestBackup(dataDir: string): Promise<{ path: string; at: Date } | undefined> {
  const folder = join(dataDir, "backups");
  const names = existsSync(folder) ? await readdir(folder) : [];
  const backups = await Promise.all(
    names
      .filter((name) => name.endsWith(BACKUP_SUFFIX))
      .map(async (name) => ({ path: join(folder, name), at: (await stat(join(folder, name))).mtime })),
  );
  for (const backup of backups.sort((a, b) => b.at.getTime() - a.at.getTime()))
    if (await isWhole(backup.path)) return backup;
  return undefined;
}

/** A new database's hourly backups replace the old one's, so its last is copied to a name that stays. Returns that. */
export async function keepLastBackup(dataDir: string): Promise<string | undefined> {
  const newest = await newestBackup(dataDir);
  if (!newest) return undefined;
  const stamp = newest.at.toISOString().slice(0, 19).replaceAll(":", "");
  const kept = join(dataDir, "backups", `earlier-database-${stamp}${BACKUP_SUFFIX}`);
  if (kept !== newest.path) await cp(newest.path, kept, { preserveTimestamps: true });
  return kept;
}
