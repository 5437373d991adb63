import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const resolve = { alias: { "@": fileURLToPath(new URL("apps/web", import.meta.url)) } };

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
          globalSetup: "packages/db/src/testing/global-setup.ts",
        },
      },
      {
        extends: true,
        resolve,
        test: { name: "web", include: ["apps/web/{features,files,games,i18n,scripts}/**/*.test.ts"] },
      },
    ],
  },
});
