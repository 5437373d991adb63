import { randomUUID } from "node:crypto";
import { cpSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { inject } from "vitest";
import type { DatabaseLocation } from "../index";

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
  const client = new pg.Client(inject("postgresUrl"));
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  await client.end();
  return { dataDir, databaseUrl: new URL(name, inject("postgresUrl")).href };
}
