import { readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { defaultExclude, defineConfig } from "vitest/config";

const ROOT = fileURLToPath(new URL(".", import.meta.url));
const resolve = { alias: { "@": join(ROOT, "apps/web") } };

/** A file that replaces modules, itself or through the companion's device, needs a process of its own. */
const mocking = ["packages/db/src", "packages/api/src", "apps/web/server", "apps/cli/src"]
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) =>
      `${folder}/${file}`.replaceAll("\\", "/"),
    ),
  )
  .filter(
    (file) =>
      file.endsWith(".test.ts") &&
      (file.startsWith("apps/")
        ? /vi\.(mock|doMock)\(|\.\/testing\/companion-device/
        : /vi\.(mock|doMock)\(/
      ).test(readFileSync(join(ROOT, file), "utf8")),
  );

/** From source, a database's thread first starts a TypeScript loader: 0.5 of the 1.2 CPU-seconds of each opening. */
const compiledDatabaseWorker = {
  name: "compiled-database-worker",
  transform(code: string, id: string) {
    if (!id.endsWith("/packages/db/src/embedded/thread.ts")) return;
    const source = join(ROOT, "packages/db/src/embedded/database-worker.ts");
    const compiled = join(ROOT, "packages/db/node_modules/.cache/database-worker.mjs");
    const outfile = `${compiled}.${process.pid}`;
    buildSync({
      entryPoints: [source],
      outfile,
      bundle: true,
      packages: "external",
      format: "esm",
      platform: "node",
      define: { "import.meta.url": JSON.stringify(pathToFileURL(source)) },
    });
    // Another project's thread may be reading it.
    renameSync(outfile, compiled);
    return {
      code: code.replace('"./database-worker.mjs"', JSON.stringify(pathToFileURL(compiled))),
      map: null,
    };
  },
};

const withDatabases = {
  globalSetup: "packages/db/src/testing/global-setup.ts",
  setupFiles: "packages/db/src/testing/keep-compiled.ts",
};

export default defineConfig({
  plugins: [compiledDatabaseWorker],
  test: {
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: "engine", include: ["packages/{engine,bots,table}/**/*.test.ts", "scripts/*.test.ts"] },
      },
      {
        extends: true,
        resolve,
        test: {
          name: "database",
          include: ["packages/{db,api}/**/*.test.ts", "apps/{web/server,cli}/**/*.test.ts"],
          exclude: [...defaultExclude, ...mocking],
          // Files share a process, which then loads the server and compiles PGlite once: 5 CPU-seconds a file.
          isolate: false,
          ...withDatabases,
        },
      },
      { extends: true, resolve, test: { name: "database, mocking", include: mocking, ...withDatabases } },
      {
        extends: true,
        resolve,
        test: { name: "web", include: ["apps/web/{features,files,games,i18n,scripts,sound}/**/*.test.ts"] },
      },
    ],
  },
});
