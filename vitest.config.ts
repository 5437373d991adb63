import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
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

const withDatabases = {
  globalSetup: "packages/db/src/testing/global-setup.ts",
  setupFiles: "packages/db/src/testing/keep-compiled.ts",
};

export default defineConfig({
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
        test: { name: "web", include: ["apps/web/{features,files,games,i18n,scripts}/**/*.test.ts"] },
      },
    ],
  },
});
