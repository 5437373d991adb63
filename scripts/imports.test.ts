import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { expect, test } from "vitest";

/** Imports run one way: apps → api → (table → bots, db) → engine. */
const MAY_IMPORT = {
  "packages/engine": [],
  "packages/bots": ["engine"],
  "packages/db": ["engine"],
  "packages/table": ["engine", "bots"],
  "packages/api": ["engine", "bots", "table", "db"],
  "apps/cli": ["engine", "bots", "db", "api"],
  "apps/web": ["engine", "bots", "db", "api"],
  "apps/bench": ["engine", "bots", "db", "api", "cli"],
};
/** Lists of constants, which bring no server code into a page. */
const PLAIN_VALUES = ["@nightkeeper/api/limits", "@nightkeeper/bots/levels"];

const sourcesIn = (folder: string): string[] =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (/^(\.|node_modules$|generated$|testing$)|\.test\.ts$/.test(entry.name)) return [];
    const path = join(folder, entry.name);
    return entry.isDirectory() ? sourcesIn(path) : /\.(tsx?|mjs)$/.test(path) ? [path] : [];
  });

function wrongImports(home: string, file: string, text: string): string[] {
  const imports = [...text.matchAll(/^(?:import|export) (type )?[^;]*?from "(.+?)"|import\("(.+?)"\)/gm)].map(
    ([, type, from, dynamic]) => ({ typeOnly: Boolean(type), name: from ?? dynamic }),
  );
  const inBrowser = /^apps\/web\/(features|ui|lib)\//.test(file);
  return imports
    .filter(({ name, typeOnly }) => {
      const [, ours] = /^@nightkeeper\/(\w+)/.exec(name) ?? [];
      if (name.startsWith(".")) return !relative(".", resolve(file, "..", name)).match(`^(${home}|scripts)/`);
      if (ours && !MAY_IMPORT[home].includes(ours)) return true;
      if (/^packages\/(engine|bots|table)\/src/.test(file)) return name.startsWith("node:");
      return (
        inBrowser &&
        !typeOnly &&
        !PLAIN_VALUES.includes(name) &&
        ((ours !== undefined && ours !== "engine") || /^(node:|@\/server)/.test(name))
      );
    })
    .map(({ name }) => `${file} imports ${name}`);
}

test.each(Object.keys(MAY_IMPORT))("%s imports only what lies below it", (home) => {
  const files = sourcesIn(home).map((file) => file.replaceAll("\\", "/"));
  expect(files.length).toBeGreaterThan(3);
  expect(files.flatMap((file) => wrongImports(home, file, readFileSync(file, "utf8")))).toEqual([]);
});

test.each([
  ["packages/engine", "src/a.ts", 'import { decide } from "@nightkeeper/bots";'],
  ["packages/engine", "src/a.ts", 'import { readFile } from "node:fs";'],
  ["packages/table", "src/a.ts", 'import { randomBytes } from "node:crypto";'],
  ["packages/bots", "src/a.ts", 'import { Store } from "../../api/src/live/store";'],
  ["apps/web", "features/A.tsx", 'import {\n  appRouter,\n} from "@nightkeeper/api";'],
])("the check catches, in %s/%s, %j", (home, file, line) => {
  expect(wrongImports(home, `${home}/${file}`, line)).toHaveLength(1);
});
