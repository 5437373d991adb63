import type { Prisma } from "./generated/client";
import type { SqlSession } from "./migrate";

/** Runs a piece of work when no other heavy one runs, so that a move never waits for two. */
export type InTurn = (work: () => Promise<unknown>) => Promise<unknown>;

/** An open, migrated database of either kind. */
export interface Connection {
  kind: "embedded" | "postgres";
  adapter: NonNullable<Prisma.PrismaClientOptions["adapter"]>;
  /** For the one statement that runs for every live move, and costs more to plan than to run. */
  prepared<Row>(statement: { name: string; text: string }, values: unknown[]): Promise<Row[]>;
  /** Runs `work` in one transaction, which sees the database as of one moment and holds nobody up. */
  snapshot<Outcome>(work: (session: SqlSession) => Promise<Outcome>): Promise<Outcome>;
  /** Vacuums and checkpoints, where the database does not do so itself. What takes long waits for `isIdle`. */
  upkeep(isIdle: () => boolean, inTurn?: InTurn): Promise<void>;
  /** Hears a channel until the database is closed. */
  listen(channel: string, listener: Listener): Promise<void>;
  close(): Promise<void>;
}

export interface Listener {
  onMessage(payload: string): void;
  /** The connection was down for a while, and messages may have been missed. */
  onGap(): void;
}

export interface DatabaseLocation {
  /** A PostgreSQL server. Without one, the embedded database in `dataDir` is used. */
  databaseUrl?: string | undefined;
  dataDir: string;
}
