import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { BACKUP_SUFFIX, writeBackup } from "../backup";
import type { Connection } from "../connection";
import { reasonOf, StartupError } from "../errors";
import { allOrNothing, migrate, type SqlSession } from "../migrate";
import { prismaAdapter } from "./adapter";
import { explainFailure, openExisting } from "./damage";
import { EmbeddedDatabase } from "./database";
import { createDatabase } from "./folder";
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

export async function openEmbedded(dataDir: string, onCreate?: () => void): Promise<Connection> {
  const unlock = lockFolder(dataDir);
  const folder = join(dataDir, "database");
  let database: EmbeddedDatabase;
  try {
    if (!existsSync(folder)) {
      onCreate?.();
      await createDatabase(folder, async () => {});
    }
    // What a backup that was cut short left behind.
    await rm(`${folder}.copy`, { recursive: true, force: true });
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
      return database.isServing ? files(() => readCopy(database, read)) : database.turn(read);
    },
    upkeep: (isIdle, inTurn = (work) => work()) => files(() => upkeep.run(isIdle, inTurn)),
    listen: (channel, listener) => database.listen(channel, listener),
    close: () => files(() => database.close()).finally(unlock),
  };
}
