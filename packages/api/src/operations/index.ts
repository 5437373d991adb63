import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  type BackupProgress,
  type DatabaseLocation,
  FolderInUse,
  openDatabase,
  StartupError,
} from "@nightkeeper/db";
import { askServer } from "./control";
import { type Operation, perform } from "./perform";

export { openControl } from "./control";
export type { Operation } from "./perform";

/** Performs an operation on the database itself, or through the server that holds it. Returns what to print. */
export async function operate(
  location: DatabaseLocation,
  operation: Operation,
  onProgress?: BackupProgress,
): Promise<string> {
  if (!location.databaseUrl && !existsSync(join(location.dataDir, "database")))
    throw new StartupError(`There is no database in ${location.dataDir}. Check --data-dir or DATA_DIR.`);
  const database = await openDatabase(location).catch((error) =>
    error instanceof FolderInUse ? null : Promise.reject(error),
  );
  return database
    ? perform(database, operation, onProgress).finally(() => database.close())
    : askServer(location.dataDir, operation, onProgress);
}
