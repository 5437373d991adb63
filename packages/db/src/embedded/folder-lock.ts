import { closeSync, mkdirSync, openSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { FolderInUse, reasonOf, StartupError } from "../errors";

/** Loaded only when it is needed, as it has no build for Alpine, where a PostgreSQL server can still be used. */
function loadLocks(): { tryLock(file: number): boolean } {
  try {
    // Held at 1.5.0: 1.6.0 crashes Node 20 as it loads.
    return createRequire(import.meta.url)("fs-native-extensions");
  } catch {
    throw new StartupError(
      "The embedded database cannot lock its folder on this system, as on Alpine Linux. Set DATABASE_URL to use PostgreSQL.",
    );
  }
}

/**
 * Two embedded databases on one folder silently lose rows. The lock is the operating system's,
 * so it goes with the process, however that ends. Returns a way to let go of it sooner.
 */
export function lockFolder(folder: string): () => void {
  const { tryLock } = loadLocks();
  let file: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Windows locks only a file that is also open for reading.
    file = openSync(join(folder, "lock"), "a+");
  } catch (error) {
    throw new StartupError(
      `Cannot write to the data folder ${folder} (${reasonOf(error)}). Choose another with --data-dir or DATA_DIR.`,
    );
  }
  if (!tryLock(file)) {
    closeSync(file);
    throw new FolderInUse(
      `The data folder ${folder} is in use by another Nightkeeper. Stop that one, or choose another with --data-dir or DATA_DIR.`,
    );
  }
  return () => closeSync(file);
}
