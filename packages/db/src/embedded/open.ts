import { existsSync } from "node:fs";
import { join } from "node:path";
import pLimit from "p-limit";
import { BACKUP_SUFFIX, writeBackup } from "../backup";
import type { Connection } from "../connection";
import { reasonOf, StartupError } from "../errors";
import { allOrNothing, migrate, type SqlSession } from "../migrate";
import { prismaAdapter } from "./adapter";
import { keepLastBackup } from "./backups";
import { explainBadPage, explainFailure, openExisting, restoreCommand } from "./damage";
import { EmbeddedDatabase } from "./database";
import { createDatabase, tidyBeside } from "./folder";
import { lockFolder } from "./folder-lock";
import { readCopy } from "./snapshot";
import type { DatabaseThread } from "./thread";
import { Upkeep } from "./upkeep";

async function openAndMigrate(folder: string, backups: string): Promise<DatabaseThread> {
  let thread: DatabaseThread | undefined;
  try {
    const session = await openExisting(folder);
    thread = session;
    await migrate(session, undefined, (next) =>
      writeBackup(session, join(backups, `before-${next}${BACKUP_SUFFIX}`)).catch((error) => {
        if (!("syscall" in error)) throw error;
        throw new StartupError(`Cannot back the database up before upgrading it (${reasonOf(error)}).`);
      }),
    );
    return session;
  } catch (error) {
    await thread?.close().catch(() => {});
    throw await explainFailure(folder, error);
  }
}

export async function openEmbedded(
  dataDir: string,
  onCreate?: (advice?: string) => void,
): Promise<Connection> {
  const unlock = lockFolder(dataDir);
  const folder = join(dataDir, "database");
  let database: EmbeddedDatabase;
  try {
    await tidyBeside(folder);
    if (!existsSync(folder)) {
      const backup = await keepLastBackup(dataDir);
      onCreate?.(
        backup &&
          `To go on from the last backup instead, stop Nightkeeper and run: ${restoreCommand(dataDir, backup, true)}`,
      );
      await createDatabase(folder, async () => {});
    }
    database = new EmbeddedDatabase(folder, await openAndMigrate(folder, join(dataDir, "backups")));
  } catch (error) {
    unlock();
    throw error;
  }
  const upkeep = new Upkeep(database);
  // Copying the files and checkpointing them must not overlap.
  const files = pLimit(1);
  return {
    kind: "embedded",
    adapter: prismaAdapter(database),
    prepared: ({ text }, values) => database.rows(text, values),
    snapshot<Outcome>(work: (session: SqlSession) => Promise<Outcome>): Promise<Outcome> {
      const read = (session: SqlSession): Promise<Outcome> => allOrNothing(session, () => work(session));
      const reading = database.isServing ? files(() => readCopy(database, read)) : database.turn(read);
      return reading.catch(async (error) => Promise.reject(await explainBadPage(folder, error)));
    },
    upkeep: (isIdle, inTurn = (work) => work()) => files(() => upkeep.run(isIdle, inTurn)),
    listen: (channel, listener) => database.listen(channel, listener),
    close: () => files(() => database.close()).finally(unlock),
  };
}
