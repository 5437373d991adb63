import type { Connection, DatabaseLocation } from "./connection";
import { lockFolder } from "./embedded/folder-lock";
import { openEmbedded } from "./embedded/open";
import { PrismaClient } from "./generated/client";
import { openPostgres } from "./postgres";
import { locateSchema } from "./postgres-schema";

export { type BackupProgress, keepRollingBackup, writeBackup } from "./backup";
export type { DatabaseLocation } from "./connection";
export { FolderInUse, reasonOf, StartupError } from "./errors";
export {
  type GameTable,
  type LoggedGame,
  type Notice,
  Prisma,
  type PrismaClient,
  type Regular,
  type Task,
} from "./generated/client";
export { describeDatabaseUrl } from "./postgres-url";
export { restoreBackup } from "./restore";

export interface Database extends Omit<Connection, "adapter"> {
  prisma: PrismaClient;
}

/** Fails as opening would for a folder or a server that cannot be used, but opens nothing. */
export async function checkLocation({ databaseUrl, dataDir }: DatabaseLocation): Promise<void> {
  if (databaseUrl) await locateSchema(databaseUrl);
  else lockFolder(dataDir)();
}

/** Opens the database and brings its schema up to date. `onCreate` announces a first start, with advice if backups lie there. */
export async function openDatabase(
  { databaseUrl, dataDir }: DatabaseLocation,
  onCreate?: (advice?: string) => void,
): Promise<Database> {
  const { adapter, close, ...connection } = await (databaseUrl
    ? openPostgres(databaseUrl)
    : openEmbedded(dataDir, onCreate));
  const prisma = new PrismaClient({ adapter });
  return {
    ...connection,
    prisma,
    async close() {
      await prisma.$disconnect();
      await close();
    },
  };
}
