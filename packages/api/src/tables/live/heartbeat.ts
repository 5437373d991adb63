import type { Database } from "@nightkeeper/db";
import type { Processes } from "@nightkeeper/table";
import { newKey } from "../../plumbing/secrets";
import { Statement, sql } from "../../plumbing/sql";

// Prisma cannot ask for the database's clock.
const beat = new Statement(
  (id: string) => sql`
      WITH beat AS (
        INSERT INTO "Process" (id, "seenAt") VALUES (${id}, now()) ON CONFLICT (id) DO UPDATE SET "seenAt" = now()
      ), buried AS (
        DELETE FROM "Process" WHERE "seenAt" < now() - interval '1 hour' AND id <> ${id}
      )
      SELECT id FROM "Process" WHERE "seenAt" > now() - interval '10 seconds'`,
  { id: "text" },
);

/** Lets the processes of a site tell which of them are alive. The database's clock is the only one used. */
export class Heartbeat implements Processes {
  readonly id = newKey();
  #alive = new Set<string>();
  /** A process may have started since the last beat, so one that is unknown is given until the next. */
  #doubted = new Set<string>();
  readonly #dead = new Set<string>();

  constructor(private readonly database: Database) {}

  isAlive(id: string): boolean {
    if (id === this.id || this.#alive.has(id)) return true;
    if (this.database.kind === "embedded" || this.#dead.has(id)) return false;
    this.#doubted.add(id);
    return true;
  }

  async beat(): Promise<void> {
    if (this.database.kind === "embedded") return;
    const doubted = this.#doubted;
    this.#doubted = new Set();
    const rows = await beat.rows(this.database.prisma, this.id);
    this.#alive = new Set(rows.map(({ id }) => id));
    for (const id of doubted) if (!this.#alive.has(id)) this.#dead.add(id);
  }
}
