import { cp, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { DIST } from "./dist.mjs";
import { fail, ROOT, run } from "./workspace.mjs";

const [source, target] = [join(ROOT, "apps/web"), join(DIST, "apps/web")];
const traced = join(source, ".next/standalone/apps/web");

/** What serves a page. Next's compiler and image tools stay behind. */
const SERVING = ["next", "react", "react-dom", "styled-jsx", "client-only", "@next/env", "@swc/helpers"];

// Turbopack's allocator would hold on to what it has freed: 150 MB more at a clone's first start, to save a second.
process.env.MIMALLOC_PURGE_DELAY ??= "0";
process.env.MIMALLOC_ALLOW_THP ??= "0";

// Not through Turborepo and pnpm, which would hold 140 MB while they wait.
const { code } = await run("node", ["node_modules/next/dist/bin/next", "build"], { cwd: source });
if (code !== 0) process.exit(code);

/** @type {(from: string, to: string, filter?: (path: string) => boolean) => Promise<void>} */
const replace = async (from, to, filter = () => true) => {
  await rm(to, { recursive: true, force: true });
  await cp(from, to, { recursive: true, dereference: true, filter });
};

// What is in `.next/node_modules` only makes files at build time.
await replace(
  join(traced, ".next"),
  join(target, ".next"),
  (path) => path !== join(traced, ".next/node_modules"),
);
await replace(join(source, ".next/static"), join(target, ".next/static"));
await replace(join(source, "public"), join(target, "public"));

// A package cannot hold pnpm's links, so these are laid out flat, with only the files that Next traced.
const store = join(source, ".next/standalone/node_modules/.pnpm");
const stored = await readdir(store);
for (const name of SERVING) {
  const folder = stored.find((each) => each.startsWith(`${name.replace("/", "+")}@`));
  if (folder) await replace(join(store, folder, "node_modules", name), join(target, "node_modules", name));
  else fail(`Next no longer uses ${name}.`);
}
