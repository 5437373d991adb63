import { closeSync, mkdirSync, openSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { FolderInUse, reasonOf, StartupError } from "./errors";

// Held at 1.5.0, which ships no types: 1.6.0 crashes Node 20 as it loads.
const { tryLock } = createRequire(import.meta.url)("fs-native-extensions") as {
  tryLock(file: number): boolean;
};

/**
 * Two embedded databases on one folder silently lose rows. The lock is the operating system's,
 * so it goes with the process, however that ends. Returns a way to let go of it sooner.
 */
export function lockFolder(folder: string): () => void {
  let file: number;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Windows locks only a file that is also open for reading.
    file = openSync(join(folder, "lock"), "a+");
  } catch (error) {
    throw new StartupError(
      `Cannot write to the data folder ${folder} (${reasonOf(error)}). Set DATA_DIR to another.`,
    );
  }
  if (!tryLock(file)) {
    closeSync(file);
    throw new FolderInUse(
      `The data folder ${folder} is in use by another Nightkeeper. Stop that one, or set DATA_DIR.`,
    );
  }
  return () => closeSync(file);
}
