import { join } from "node:path";
import { ROOT } from "./workspace.mjs";

/**
 * What production runs, from a clone too, and what `npm run package` packs. Its folders mirror the source's,
 * and the compiled code lies as deep as `packages/db/src`, so that paths relative to a module hold in both.
 */
export const DIST = join(ROOT, "dist");

/** Packages with native code, WebAssembly or threads of their own, which npm installs beside the compiled server. */
export const INSTALLED = {
  "@electric-sql/pglite": "packages/db",
  "fs-native-extensions": "packages/db",
  "@node-rs/argon2": "packages/api",
  piscina: "packages/api",
};
