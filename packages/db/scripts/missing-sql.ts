import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as glue from "@prisma/schema-engine-wasm/schema_engine_bg";
import { PrismaPGlite } from "pglite-prisma-adapter";
import { readEmptyDatabase } from "../src/embedded/empty-database";
import { migrate, PRISMA_DIR } from "../src/migrate";

// Node's own types leave WebAssembly out, and the DOM's would bring in far more than this.
declare const WebAssembly: {
  instantiate(
    bytes: Uint8Array,
    imports: object,
  ): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>;
};

let loaded: Promise<void> | undefined;

/** The package expects a bundler to load its WebAssembly, so that is done by hand here. */
async function loadSchemaEngine(): Promise<void> {
  // Where the engine reports a panic; Prisma's own CLI defines it too.
  Object.assign(globalThis, { PRISMA_WASM_PANIC_REGISTRY: { set_message: console.error } });
  const folder = dirname(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm"));
  const bytes = await readFile(join(folder, "schema_engine_bg.wasm"));
  const { instance } = await WebAssembly.instantiate(bytes, { "./schema_engine_bg.js": glue });
  // Its published types leave this function out.
  if (!("__wbg_set_wasm" in glue) || typeof glue.__wbg_set_wasm !== "function")
    throw new Error("This version of the schema engine is loaded in some other way.");
  glue.__wbg_set_wasm(instance.exports);
  instance.exports.__wbindgen_start();
}

const NAME_ARRAY = 1003;
const TEXT_ARRAY = 1009;

/** The adapter cannot read the catalogue's lists of names unless they pass for lists of text. */
function relabelCatalogueTypes(scratch: PGlite): void {
  const query = scratch.query.bind(scratch);
  scratch.query = async <T>(...args: Parameters<PGlite["query"]>) => {
    const result = await query<T>(...args);
    for (const field of result.fields) if (field.dataTypeID === NAME_ARRAY) field.dataTypeID = TEXT_ARRAY;
    return result;
  };
}

export function readSchema(): Promise<string> {
  return readFile(join(PRISMA_DIR, "schema.prisma"), "utf8");
}

/** The SQL that the migrations lack to produce the schema, or null when the two agree. */
export async function missingSql(schema: string): Promise<string | null> {
  // A second instance would be handed the first one's pointers.
  loaded ??= loadSchemaEngine();
  await loaded;
  const scratch = await PGlite.create({ loadDataDir: await readEmptyDatabase() });
  try {
    await migrate({
      script: (sql) => scratch.exec(sql),
      rows: async <Row>(sql: string, values?: unknown[]) => (await scratch.query<Row>(sql, values)).rows,
    });
    relabelCatalogueTypes(scratch);
    const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(scratch));
    const engine = await glue.SchemaEngine.new(
      { datamodels: [["schema.prisma", schema]] },
      () => {},
      adapter,
    );
    const files = [{ path: "schema.prisma", content: schema }];
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: PRISMA_DIR },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? null : stdout;
  } finally {
    await scratch.close();
  }
}
