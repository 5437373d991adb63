import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { cruise } from "dependency-cruiser";
import { expect, onTestFinished, test } from "vitest";
import config from "../.dependency-cruiser.mjs";

const GAMES = readdirSync("packages/engine/src/games").filter((name) => !name.includes("."));
const NOT_SOURCE = /^(\..*|node_modules|generated|testing|fixtures|bench|.*\.test\.ts|.*\.tsbuildinfo)$/;

const sharedSourcesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name) && !GAMES.includes(name))
    .flatMap((entry) =>
      entry.isDirectory() ? sharedSourcesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    )
    .filter((file) => /\.(tsx?|mjs|json|css|prisma)$/.test(file));

test.each(GAMES)("outside its own folders, only the registries name %s", (game) => {
  // An id of one word may be an ordinary word too, so it counts only in quotes or a path.
  const name = new RegExp(game.includes("-") ? game.replaceAll("-", "[-_ ]?") : `["\`/]${game}["\`/]`, "i");
  const naming = ["apps", "packages", "prisma", "scripts"]
    .flatMap(sharedSourcesIn)
    .filter((file) => name.test(readFileSync(file, "utf8")));
  const releasedExport = game === "bloody-inn" ? ["packages/bots/package.json"] : [];
  expect(naming.sort()).toEqual(
    [
      "apps/web/games/index.ts",
      "packages/bots/src/index.ts",
      "packages/engine/src/games/index.ts",
      ...releasedExport,
    ].sort(),
  );
});

/** The rules that one import breaks, in a project of just those two files. */
async function rulesBrokenBy(from: string, to: string, how = "import") {
  const baseDir = mkdtempSync(join(tmpdir(), "nightkeeper-imports-"));
  onTestFinished(() => rmSync(baseDir, { recursive: true }));
  const write = (file: string, text: string) => {
    mkdirSync(dirname(join(baseDir, file)), { recursive: true });
    writeFileSync(join(baseDir, file), text);
  };
  const ofNode = to.startsWith("node:");
  if (!ofNode) write(to, "export class A {}");
  write(from, `${how} { A } from "${ofNode ? to : "../".repeat(from.split("/").length - 1) + to}";`);
  const { tsConfig: _ofThisProject, ...options } = config.options;
  const { output } = await cruise([from], {
    ...options,
    baseDir,
    validate: true,
    ruleSet: { forbidden: config.forbidden },
  });
  return output.summary.violations.map(({ rule }) => rule.name);
}

test.each([
  ["one-way", "packages/engine/src/core/a.ts", "packages/bots/src/b.ts"],
  ["one-way", "packages/api/src/tables/store/a.ts", "packages/api/src/history/b.ts"],
  ["one-way", "packages/api/src/tables/live/a.ts", "packages/api/src/tables/companion/b.ts"],
  ["one-way", "apps/web/features/history/a.ts", "apps/web/games/index.ts"],
  ["one-way", "apps/web/ui/a.ts", "apps/web/server/b.ts"],
  ["games-apart", "apps/web/games/chess/a.ts", "packages/engine/src/games/go/index.ts"],
  ["games-through-registries", "packages/table/src/a.ts", "packages/engine/src/games/go/index.ts"],
  ["pure-rules", "packages/table/src/a.ts", "node:crypto"],
  ["browser-takes-types", "apps/web/features/live/a.ts", "packages/engine/src/registry.ts"],
  ["browser-without-node", "apps/web/ui/a.ts", "node:fs"],
])("%s forbids %s to import %s", async (rule, from, to) => {
  expect(await rulesBrokenBy(from, to)).toEqual([rule]);
});

test.each([
  ["apps/web/games/go/a.ts", "packages/engine/src/games/go/index.ts", "import"],
  ["apps/web/features/live/a.ts", "packages/api/src/index.ts", "import type"],
])("%s may use %s, by %s", async (from, to, how) => {
  expect(await rulesBrokenBy(from, to, how)).toEqual([]);
});
