import { randomUUID } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { inject } from "vitest";
import type { DatabaseLocation } from "../index";
import { createDatabase } from "./postgres-server";

declare module "vitest" {
  interface ProvidedContext {
    postgresUrl: string | undefined;
    scratch: string;
  }
}

export const DATABASE_KINDS = inject("postgresUrl")
  ? (["embedded", "postgres"] as const)
  : (["embedded"] as const);

/** A place for a database of its own, removed when the whole run ends. */
export async function scratchLocation(kind: "embedded" | "postgres"): Promise<DatabaseLocation> {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const dataDir = join(inject("scratch"), name);
  if (kind === "embedded") {
    cpSync(join(inject("scratch"), "template"), dataDir, { recursive: true });
    return { dataDir };
  }
  return { dataDir, databaseUrl: await createDatabase(inject("postgresUrl") ?? "", name) };
}

/** A migrated database that says what a statement would give, without running it. */
export async function openSchema() {
  const pglite = new PGlite(join((await scratchLocation("embedded")).dataDir, "database"));
  const types = await pglite.query(
    "SELECT oid, regexp_replace(typname, '^_(.*)', '\\1[]') AS name FROM pg_type",
  );
  const nameOf = new Map(types.rows.map(({ oid, name }) => [oid, name]));
  return {
    async columnsOf(text: string): Promise<Record<string, string>> {
      const { resultFields } = await pglite.describeQuery(text);
      return Object.fromEntries(resultFields.map(({ name, dataTypeID }) => [name, nameOf.get(dataTypeID)]));
    },
    close: () => pglite.close(),
  };
}
