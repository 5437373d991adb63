import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import type { SqlQuery } from "@prisma/driver-adapter-utils";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { readEmptyDatabase } from "./empty-database";
import { FlushingFiles } from "./flushing-files";

export interface Opening {
  folder: string;
  /** Fills the folder with an empty database first. */
  create?: boolean;
  /** False for a folder that is thrown away if the power goes, or flushed whole before it is used. */
  flush: boolean;
}

export type Message =
  | { value: unknown }
  /** `fatal` says that this thread is of no more use. */
  | { error: Record<string, unknown>; fatal: boolean }
  | { channel: string; payload: string };

/** After a panic, as when the disk has no room for the log, PGlite loops for ever on its next query. */
class PanicAwarePGlite extends PGlite {
  panic: unknown;

  override async execProtocolStream(
    ...message: Parameters<PGlite["execProtocolStream"]>
  ): ReturnType<PGlite["execProtocolStream"]> {
    if (this.panic) throw this.panic;
    return super.execProtocolStream(...message).catch((error: { severity?: string }) => {
      if (error.severity === "PANIC" || error.severity === "FATAL") this.panic = error;
      throw error;
    });
  }
}

const SETTINGS = {
  // The default is `fdatasync`, which Emscripten answers without doing anything.
  wal_sync_method: "fsync",
  // A checkpoint then deletes old log files, and does not keep them for reuse.
  wal_recycle: "off",
  // Prisma's adapter sends instants without an offset.
  TimeZone: "UTC",
  // These two keep a checkpoint and an ANALYZE short, as every table waits for them.
  shared_buffers: "16MB",
  default_statistics_target: "5",
  // Where one person has most of the rows, the planner would read them all to find someone else's few.
  enable_seqscan: "off",
};

const post = (message: Message): void => parentPort?.postMessage(message);

const { folder, create, flush }: Opening = workerData;
let complaint: string | undefined;
const pglite = new PanicAwarePGlite({
  fs: new FlushingFiles(folder),
  startParams: [
    ...PGlite.defaultStartParams.filter((flag) => !flush || flag !== "-F"),
    ...Object.entries(SETTINGS).flatMap(([name, value]) => ["-c", `${name}=${value}`]),
  ],
  onStderr(line) {
    complaint ??= /(?:PANIC|FATAL): +(.*)/.exec(line)?.[1];
    return false;
  },
  ...(create && { loadDataDir: await readEmptyDatabase() }),
});
const adapter = await new PrismaPGlite(pglite).connect();

const calls = {
  async ready(): Promise<void> {
    // What is thrown is a WebAssembly trap. PostgreSQL has said why beforehand.
    await pglite.waitReady.catch((error) => Promise.reject(complaint ? new Error(complaint) : error));
    pglite.onNotification((channel, payload) => post({ channel, payload }));
  },
  /** Resolves to the name of the last command, as PostgreSQL carried it out. */
  script: async (sql: string): Promise<string | undefined> => (await pglite.exec(sql)).at(-1)?.command,
  rows: async (sql: string, parameters?: unknown[]): Promise<unknown[]> =>
    (await pglite.query(sql, parameters)).rows,
  queryRaw: (query: SqlQuery) => adapter.queryRaw(query),
  executeRaw: (query: SqlQuery) => adapter.executeRaw(query),
  close: (): Promise<void> => pglite.close(),
};
export type Calls = typeof calls;

parentPort?.on("message", async ([name, ...given]: [keyof Calls, ...unknown[]]) => {
  try {
    post({ value: await Reflect.apply(calls[name], null, given) });
  } catch (thrown) {
    // An error loses its own fields between threads, and Prisma reads these.
    const { name, message, cause, code } = Object(thrown);
    const trapped = name === "RuntimeError";
    post({ error: { name, message, cause, code }, fatal: trapped || pglite.panic !== undefined });
  }
});
