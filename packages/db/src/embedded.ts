import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { BACKUP_SUFFIX, writeBackup } from "./backup";
import type { Connection } from "./connection";
import { StartupError } from "./errors";
import { lockFolder } from "./folder-lock";
import { migrate, type SqlSession } from "./migrate";
import { isNearlyFull, RestartingPGlite } from "./restarting";

export function embeddedSession(pglite: Pick<PGlite, "exec" | "query">): SqlSession {
  return {
    script: (sql) => pglite.exec(sql),
    rows: async <Row>(sql: string, parameters?: unknown[]) => (await pglite.query<Row>(sql, parameters)).rows,
  };
}

/** Creating takes seconds, so it is done aside: an interrupted first start leaves no half-made database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  try {
    await (await PGlite.create(draft)).close();
  } catch (error) {
    if (!(await isNearlyFull(dirname(folder)))) throw error;
    await rm(draft, { recursive: true, force: true });
    throw new StartupError(`The disk has no room for a database in ${folder}. Free 100 MB, or set DATA_DIR.`);
  }
  await rename(draft, folder);
}

export async function openEmbedded(dataDir: string, onCreate?: () => void): Promise<Connection> {
  const unlock = lockFolder(dataDir);
  const folder = join(dataDir, "database");
  let pglite: RestartingPGlite | undefined;
  const close = async (): Promise<void> => {
    await pglite?.close();
    unlock();
  };
  try {
    if (!existsSync(folder)) {
      onCreate?.();
      await create(folder);
    }
    pglite = await RestartingPGlite.open(folder);
    const opened = pglite;
    const session = embeddedSession(opened);
    await migrate(session, undefined, (next) =>
      writeBackup(session, join(dataDir, "backups", `before-${next}${BACKUP_SUFFIX}`)),
    );
    return {
      kind: "embedded",
      adapter: opened.adapter(),
      prepared: ({ text }, values) => session.rows(text, values),
      snapshot: (work) => opened.transaction((transaction) => work(embeddedSession(transaction))),
      listen: (channel, listener) => opened.listen(channel, listener),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
