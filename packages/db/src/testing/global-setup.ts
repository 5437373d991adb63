import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { openDatabase } from "../index";
import { findPostgres, startPostgres } from "./postgres-server";

export default async function setup(project: TestProject) {
  // What the root provides serves every project, so only the first to come here has work to do.
  const root = project.vitest.getRootProject();
  if (root.getProvidedContext().scratch) return;

  const programs = findPostgres();
  if (!programs && process.env.CI)
    throw new Error("PostgreSQL is not installed, and in CI no test may be skipped.");
  if (!programs)
    console.warn("PostgreSQL is not installed: database tests run on the embedded database only.");
  const postgres = programs ? await startPostgres(programs) : undefined;

  // Copying a data folder is many times quicker than creating one.
  const scratch = mkdtempSync(join(tmpdir(), "nightkeeper-test-"));
  await (await openDatabase({ dataDir: join(scratch, "template") })).close();

  root.provide("postgresUrl", postgres?.url);
  root.provide("scratch", scratch);
  return async () => {
    await postgres?.stop();
    rmSync(scratch, { recursive: true });
  };
}
