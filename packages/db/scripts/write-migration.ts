import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PRISMA_DIR } from "../src/migrate";
import { missingSql, readSchema } from "./missing-sql";

const name = process.argv[2];
if (!name || !/^[a-z0-9_]+$/.test(name)) {
  console.error("Usage: npm run migration -- name_in_snake_case");
  process.exit(1);
}

const sql = await missingSql(await readSchema());
if (sql === null) {
  console.log("The migrations already produce the schema.");
} else {
  const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  const folder = join(PRISMA_DIR, "migrations", `${stamp}_${name}`);
  await mkdir(folder);
  await writeFile(join(folder, "migration.sql"), `${sql.trim()}\n`);
  console.log(`Wrote ${join(folder, "migration.sql")}`);
}
