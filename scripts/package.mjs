// Packs `dist`, with a manifest that asks for only what the compiled server loads. It prints the file's name.
import { execSync } from "node:child_process";
import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { create } from "tar";
import { DIST, INSTALLED } from "./dist.mjs";
import { build, install, progress, ROOT, run } from "./workspace.mjs";

const [typed] = process.argv.slice(2);
const destination = typed ? resolve(process.env.INIT_CWD ?? ".", typed) : ROOT;
progress.to = process.stderr;
await install();
await build();

/** @type {(folder: string) => Promise<Record<string, unknown>>} */
const manifestIn = async (folder) => JSON.parse(await readFile(join(folder, "package.json"), "utf8"));

/** @type {Record<string, unknown>} */
const dependencies = { tar: (await manifestIn(join(ROOT, "node_modules/tar"))).version };
for (const name of Object.keys(INSTALLED))
  dependencies[name] = (await manifestIn(join(DIST, "node_modules", name))).version;

const { name, version, description, license, type, engines } = await manifestIn(ROOT);
const manifest = {
  ...{ name, version, description, license, type, engines },
  bin: { nightkeeper: "scripts/built-command.mjs" },
  files: ["app.tgz", "scripts", "docs", "THIRD-PARTY-LICENSES"],
  dependencies,
};
await writeFile(join(DIST, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
await create({ file: join(DIST, "app.tgz"), cwd: DIST, gzip: true, portable: true }, ["apps", "prisma"]);

await mkdir(join(DIST, "docs"), { recursive: true });
const docs = (await readdir(join(ROOT, "docs"))).filter((file) => file.endsWith(".md"));
for (const file of [
  ...["README.md", "README.ko.md", "LICENSE"],
  ...["scripts/built-command.mjs", "scripts/command-line.mjs", "scripts/app-cache.mjs"],
  ...docs.map((each) => join("docs", each)),
])
  await cp(join(ROOT, file), join(DIST, file));

// The compiled code holds other people's, whose notices must go with it.
/** @type {Record<string, { name: string, paths: string[], license: string }[]>} */
const used = JSON.parse(
  execSync('pnpm licenses list --prod --json --filter "@nightkeeper/web..."', {
    cwd: ROOT,
    encoding: "utf8",
  }),
);
const notices = [];
for (const each of Object.values(used).flat()) {
  const [folder = ""] = each.paths;
  const file = (await readdir(folder).catch(() => [])).find((entry) => /^licen[cs]e/i.test(entry));
  notices.push(
    `== ${each.name} (${each.license})\n\n${file ? await readFile(join(folder, file), "utf8") : ""}`,
  );
}
await writeFile(join(DIST, "THIRD-PARTY-LICENSES"), notices.join("\n\n"));

process.exit((await run("npm", ["pack", DIST, "--silent", "--pack-destination", destination])).code);
