import type { Connection, DatabaseLocation } from "./connection";
import { openEmbedded } from "./embedded";
import { PrismaClient } from "./generated/client";
import { openPostgres } from "./postgres";

export { keepRollingBackup, writeBackup } from "./backup";
export type { DatabaseLocation } from "./connection";
export { FolderInUse, reasonOf, StartupError } from "./errors";
export { type GameTable, Prisma, type PrismaClient } from "./generated/client";
export { describeDatabaseUrl } from "./postgres";
export { restoreBackup } from "./restore";

export interface Database extends Omit<Connection, "adapter"> {
  prisma: PrismaClient;
}

/** Opens the database and brings its schema up to date. `onCreate` announces the slow first start. */
export async function openDatabase(
  { databaseUrl, dataDir }: DatabaseLocation,
  onCreate?: () => void,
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
