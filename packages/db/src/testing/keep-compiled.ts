import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// V8 shares a module's machine code among threads for as long as one of them holds it. Without this,
// each database's thread compiles and optimises PostgreSQL afresh, which takes about 4 CPU-seconds.
const KEPT = Symbol.for("nightkeeper.compiledPGlite");
const folder = dirname(createRequire(import.meta.url).resolve("@electric-sql/pglite"));
globalThis[KEPT] ??= new WebAssembly.Module(readFileSync(join(folder, "pglite.wasm")));
