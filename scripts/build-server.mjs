import { cp, mkdir, readFile, realpath, rm, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { DIST, INSTALLED } from "./dist.mjs";
import { ROOT } from "./workspace.mjs";

const outdir = join(DIST, "apps/web/server");
for (const folder of [outdir, join(DIST, "prisma")]) await rm(folder, { recursive: true, force: true });

await build({
  absWorkingDir: ROOT,
  // A worker is started by its file's name, so each keeps the one that it has in the source.
  entryPoints: {
    server: "apps/web/server/main.ts",
    cli: "apps/cli/src/main.ts",
    "database-worker": "packages/db/src/embedded/database-worker.ts",
    "bot-worker": "packages/api/src/tables/live/bot-worker.ts",
    "import-worker": "packages/api/src/history/imports/import-worker.ts",
    "picture-worker": "apps/web/server/picture/picture-worker.ts",
  },
  outdir,
  outExtension: { ".js": ".mjs" },
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  external: ["next", "pg-native", ...Object.keys(INSTALLED)],
  // Bundled CommonJS asks for Node's own modules this way.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
});

await cp(join(ROOT, "prisma/migrations"), join(DIST, "prisma/migrations"), { recursive: true });
await cp(join(ROOT, "packages/db/src/embedded/generated"), join(outdir, "generated"), { recursive: true });

const pictureFiles = await readFile(join(ROOT, "apps/web/server/picture/picture-files.json"), "utf8");
for (const [name, path] of Object.entries(JSON.parse(pictureFiles)))
  await cp(join(ROOT, "apps/web/node_modules", path), join(outdir, name), { dereference: true });

// In a clone, links stand for what npm would install.
for (const [name, user] of Object.entries(INSTALLED)) {
  const link = join(DIST, "node_modules", name);
  await rm(link, { recursive: true, force: true });
  await mkdir(dirname(link), { recursive: true });
  await symlink(await realpath(join(ROOT, user, "node_modules", name)), link, "junction");
}
