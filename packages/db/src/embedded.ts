import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { BACKUP_SUFFIX, writeBackup } from "./backup";
import type { Connection } from "./connection";
import { lockFolder } from "./folder-lock";
import { migrate, type SqlSession } from "./migrate";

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
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

export async function openEmbedded(dataDir: string, onCreate?: () => void): Promise<Connection> {
  const unlock = lockFolder(dataDir);
  const folder = join(dataDir, "database");
  let pglite: PGlite | undefined;
  const close = async (): Promise<void> => {
    await pglite?.close();
    unlock();
  };
  try {
    if (!existsSync(folder)) {
      onCreate?.();
      await create(folder);
    }
    pglite = await PGlite.create(folder);
    // The adapter sends instants without an offset, so the session must read them as UTC.
    await pglite.exec("SET TimeZone = UTC");
    const opened = pglite;
    const session = embeddedSession(opened);
    await migrate(session, undefined, (next) =>
      writeBackup(session, join(dataDir, "backups", `before-${next}${BACKUP_SUFFIX}`)),
    );
    return {
      kind: "embedded",
      adapter: new PrismaPGlite(opened),
      prepared: ({ text }, values) => session.rows(text, values),
      snapshot: (work) => opened.transaction((transaction) => work(embeddedSession(transaction))),
      listen: async (channel, { onMessage }) => void (await opened.listen(channel, onMessage)),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
