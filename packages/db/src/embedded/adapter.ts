import type { SqlDriverAdapter, SqlDriverAdapterFactory, Transaction } from "@prisma/driver-adapter-utils";
import type { EmbeddedDatabase } from "./database";

const ABOUT = { provider: "postgres", adapterName: "nightkeeper-embedded" } as const;

/** Resolves once the transaction has the connection, which it keeps until it ends. */
function begin(database: EmbeddedDatabase, level: string | undefined): Promise<Transaction> {
  return new Promise((resolve, reject) => {
    const held = database.turn(async (thread) => {
      await thread.script(level ? `BEGIN ISOLATION LEVEL ${level}` : "BEGIN");
      // Prisma ends a transaction that has run out of time even while one of its statements is under way.
      let last: Promise<unknown> = Promise.resolve();
      let ended = false;
      const next = <Outcome>(work: () => Promise<Outcome>): Promise<Outcome> => {
        if (ended) return Promise.reject(new Error("The transaction has ended."));
        const outcome = last.then(work);
        last = outcome.catch(() => {});
        return outcome;
      };
      await new Promise<void>((release) => {
        const end = async (command: "COMMIT" | "ROLLBACK"): Promise<void> => {
          if (ended) return;
          const done = next(() => thread.script(command));
          ended = true;
          if ((await done.finally(release)) !== command) throw new Error("The transaction was rolled back.");
        };
        resolve({
          ...ABOUT,
          options: { usePhantomQuery: true },
          queryRaw: (query) => next(() => thread.call("queryRaw", query)),
          executeRaw: (query) => next(() => thread.call("executeRaw", query)),
          commit: () => end("COMMIT"),
          // It fails only after a panic, which has undone everything.
          rollback: () => end("ROLLBACK").catch(() => {}),
        });
      });
    });
    held.catch(reject);
  });
}

/** Passes Prisma's queries on to its adapter for PGlite, which is in the database's thread. */
export function prismaAdapter(database: EmbeddedDatabase): SqlDriverAdapterFactory {
  const adapter: SqlDriverAdapter = {
    ...ABOUT,
    queryRaw: (query) => database.turn((thread) => thread.call("queryRaw", query)),
    executeRaw: (query) => database.turn((thread) => thread.call("executeRaw", query)),
    executeScript: async (sql) => void (await database.script(sql)),
    startTransaction: (level) => begin(database, level),
    getConnectionInfo: () => ({ supportsRelationJoins: true }),
    dispose: async () => {},
  };
  return { ...ABOUT, connect: async () => adapter };
}
