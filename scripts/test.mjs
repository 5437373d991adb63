import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ensureBrowser, findHeadlessShell } from "./browser.mjs";
import { build, buildServer, fail, install, ROOT, run } from "./workspace.mjs";

/** @type {(label: string, program: string, args: string[]) => Promise<void>} */
const check = async (label, program, args) => {
  console.log(`\n== ${label}`);
  if ((await run(program, args)).code !== 0) fail(`${label} failed.`);
};

const [mode, ...playwrightArgs] = process.argv.slice(2);

await install({ benchmarks: true });
if (mode !== "--e2e") {
  const [lock, copy] = ["pnpm-lock.yaml", "scripts/packed-lock.yaml"].map((file) =>
    readFileSync(join(ROOT, file), "utf8"),
  );
  if (lock !== copy)
    fail("The package would install other versions. Copy pnpm-lock.yaml to scripts/packed-lock.yaml.");
  await check("Biome", "biome", ["ci", "--error-on-warnings"]);
  await check("Dockerfile", "dockerfile-utils", ["lint", "Dockerfile"]);
  await check("Compose file", "dclint", ["compose.yaml", "--max-warnings=0"]);
  await check("Types of the scripts", "tsc", []);
  await check("Types of the packages", "turbo", ["run", "typecheck", "--output-logs=errors-only"]);
  await check("Imports", "depcruise", ["apps", "packages", "scripts"]);
  await check("Unused code", "knip", []);
  // The tests of the commands run the compiled ones.
  await buildServer();
  await check("Vitest", "vitest", ["run"]);
}
await build();
// A browser that was asked for by name runs every test.
const shell = process.env.CHROME_PATH ? undefined : findHeadlessShell();
if (shell) process.env.HEADLESS_SHELL_PATH = shell;
process.env.CHROME_PATH = await ensureBrowser();
await check("Playwright", "playwright", ["test", ...playwrightArgs]);
if (mode !== "--e2e" && process.env.CI)
  await check("Faults", "node", ["scripts/bench.mjs", "faults", "--short"]);
