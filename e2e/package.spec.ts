import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "../packages/db/src/testing/postgres-server";
import { historyFile } from "./support/history-file";
import { Innkeeper } from "./support/players";
import { launch } from "./support/server";
import { expect, test } from "./support/test";
import { open } from "./support/words";

const run = async (command: string, cwd = ".") =>
  (await promisify(execFile)("sh", ["-c", command], { cwd })).stdout;

test("the package installs no tools, serves a game, and its own advice mends a damaged database", async ({
  newDevice,
}) => {
  // Outside the checkout, whose packages it could otherwise find.
  const folder = (await run("mktemp -d")).trim();
  const stops: (() => Promise<unknown>)[] = [];
  try {
    const name = (await run(`node scripts/package.mjs ${folder}`)).trim();
    // Twice, as npx installs a file again at each start, and then also fetches what bundled packages ask for.
    for (const _ of ["first", "later"])
      await run(`npm install --prefix . --prefer-offline --no-audit ./${name}`, folder);
    const [command, dataDir] = [join(folder, "node_modules/.bin/nightkeeper"), join(folder, "밤지기 data")];
    const XDG_CACHE_HOME = join(folder, "캐시");
    const cached = (line: string) => run(`export XDG_CACHE_HOME="${XDG_CACHE_HOME}"; ${line}`);
    await expect(run(`XDG_CACHE_HOME=${command} ${command}`)).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Nightkeeper cannot unpack itself in .*\(ENOTDIR\).*\n$/),
    });
    // Two first commands at once unpack one copy.
    await Promise.all([1, 2].map(() => cached(`${command} sim --help`)));
    expect(readdirSync(join(XDG_CACHE_HOME, "nightkeeper-app"))).toHaveLength(1);
    // As a cache cleaner might. The start below needs them.
    await run(`rm -r "${XDG_CACHE_HOME}"/nightkeeper-app/*/apps/web/.next/server`);
    const installed = readdirSync(folder, { recursive: true }).map(String);
    expect(
      installed.filter((path) =>
        /node_modules\/(tsx|typescript|esbuild|prisma|sharp|@next\/swc.*)$/.test(path),
      ),
    ).toEqual([]);
    expect(await run(`${command} --version`)).toBe(
      `${JSON.parse(readFileSync("package.json", "utf8")).version}\n`,
    );
    expect(await run(`${command} --help`)).toContain("--data-dir");

    // Stands for the desktop's own opener.
    mkdirSync(join(folder, "desktop"));
    writeFileSync(join(folder, "desktop", "xdg-open"), `#!/bin/sh\necho "$1" > ${folder}/opened`, {
      mode: 0o755,
    });
    const PATH = `${join(folder, "desktop")}${delimiter}${process.env.PATH}`;
    const port = await freePort();
    const start = async (...more: string[]) => {
      const settings = { PATH, XDG_CACHE_HOME, NODE_PATH: "", npm_package_name: "" };
      const { child, printed } = await launch(
        settings,
        ["--port", `${port}`, "--data-dir", dataDir, ...more],
        command,
      );
      const stop = async () => child.kill() && once(child, "exit");
      stops.push(stop);
      return { printed, stop };
    };
    const first = await start("--open");
    expect(first.printed.out).toContain("Nightkeeper is ready");
    await expect
      .poll(() => existsSync(join(folder, "opened")) && readFileSync(join(folder, "opened"), "utf8"))
      .toBe(`http://127.0.0.1:${port}\n`);

    const page = await newDevice({ baseURL: `http://127.0.0.1:${port}` });
    const failed: string[] = [];
    page.on("response", (response) => response.status() >= 500 && failed.push(response.url()));
    const player = new Innkeeper(page);
    await player.host("bloody-inn", "Ari");
    await page.locator("html[data-offline-ready]").waitFor({ state: "attached" });
    const imported = await page.request.post("/api/trpc/history.import", {
      data: { contents: historyFile(300) },
    });
    expect([failed, await imported.json()]).toEqual([[], { result: { data: { added: 300, known: 0 } } }]);
    await page.goto("about:blank");
    for (const path of ["/credits", "/licences/pretendard.txt", "/icons.svg"])
      expect([path, (await page.request.get(path)).status()]).toEqual([path, 200]);
    await cached(`${command} backup "${dataDir}/backups/" --data-dir "${dataDir}"`);
    await first.stop();

    writeFileSync(join(dataDir, "database/global/pg_control"), "");
    const [line, ...more] = (await start()).printed.errors.trimEnd().split("\n");
    expect([line, more]).toEqual([expect.stringContaining("is damaged"), []]);
    expect(await cached(line.split("run: ")[1])).toContain("database.damaged");
    await start();
    await open(page, "/history");
    await expect(page.getByText("지영").first()).toBeVisible();
  } finally {
    for (const stop of stops) await stop();
    await run(`rm -rf ${folder}`);
  }
});
