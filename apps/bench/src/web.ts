import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { freePort } from "@nightkeeper/db/postgres-server";
import { range, sum } from "@nightkeeper/engine/core";
import { type BrowserContext, chromium, type Page } from "@playwright/test";
import lighthouse from "lighthouse";
import { ensureBrowser } from "../../../scripts/browser.mjs";
import type { Figures, Settings } from "./main";
import { percentile, round, say } from "./measure";
import { end, launch } from "./processes";

const READY = "html[data-ready] main:not([data-loading])";

async function startCompanion(page: Page, path: string): Promise<void> {
  await page.goto(path);
  await page.locator(READY).waitFor();
  await page.getByRole("textbox").first().fill("Ari, Bo, Cho");
  await page.locator(".sticky button").click();
  await page.waitForURL(/table=/);
}

/** How to reach each screen. The matches are running ones. */
const SCREENS: Record<string, (page: Page) => Promise<unknown>> = {
  home: (page) => page.goto("/"),
  join: (page) => page.goto("/join"),
  narrator: (page) => startCompanion(page, "/last-night/narrator"),
  ledger: (page) => startCompanion(page, "/bloody-inn/ledger"),
  lastNight: (page) => page.goto("/last-night/live?bots").then(() => page.waitForURL(/table=/)),
  bloodyInn: (page) => page.goto("/bloody-inn/live?bots").then(() => page.waitForURL(/table=/)),
};

/** Words that only one game's code has, whatever the minifier does to its names. */
const MARKS = { "last-night": "killMinus", "bloody-inn": "buriersReturn" };

async function scriptsOf(
  context: BrowserContext,
  url: string,
): Promise<{ firstLoadKb: number; games: string[]; otherHosts: string[] }> {
  const page = await context.newPage();
  const bodies: Promise<Buffer>[] = [];
  const otherHosts: string[] = [];
  page.on(
    "request",
    (request) =>
      /^http/.test(request.url()) &&
      new URL(request.url()).host !== new URL(url).host &&
      otherHosts.push(request.url()),
  );
  page.on(
    "response",
    (response) => response.request().resourceType() === "script" && bodies.push(response.body()),
  );
  await page.goto(url);
  await page.locator(READY).waitFor();
  await page.waitForLoadState("networkidle");
  const scripts = await Promise.all(bodies);
  await page.close();
  const games = Object.entries(MARKS).flatMap(([game, mark]) =>
    scripts.some((script) => script.includes(mark)) ? game : [],
  );
  return {
    firstLoadKb: round(sum(scripts.map((script) => gzipSync(script).length)) / 1024),
    games,
    otherHosts,
  };
}

/** Each screen over plain HTTP, as at a party, in both languages. Lighthouse's figure is the median of three runs. */
export async function run({ build, short }: Settings): Promise<Figures> {
  await build();
  const folder = mkdtempSync(join(tmpdir(), "nightkeeper-web-"));
  const [port, debugPort] = [await freePort(), await freePort()];
  const baseURL = `http://party.test:${port}`;
  const server = await launch({ PORT: String(port), DATA_DIR: join(folder, "data") });
  const args = [
    `--remote-debugging-port=${debugPort}`,
    "--host-resolver-rules=MAP *.test 127.0.0.1",
    "--no-proxy-server",
  ];
  const context = await chromium.launchPersistentContext(join(folder, "browser"), {
    executablePath: await ensureBrowser(),
    baseURL,
    args,
    viewport: null,
  });
  const screens = [];
  try {
    for (const locale of short ? ["ko"] : ["ko", "en"]) {
      await context.addCookies([{ name: "nightkeeper.locale", value: locale, url: baseURL }]);
      for (const [screen, reach] of Object.entries(SCREENS)) {
        say(`${screen} in ${locale}`);
        const page = await context.newPage();
        await reach(page);
        const url = page.url();
        await page.close();
        const runs = [];
        for (const _ of range(short ? 1 : 3))
          runs.push(
            (await lighthouse(url, { port: debugPort, onlyCategories: ["performance"], logLevel: "silent" }))
              ?.lhr,
          );
        const score = percentile(
          runs.map((lhr) => lhr?.categories.performance?.score ?? 0),
          0.5,
        );
        const { audits = {} } = runs.find((lhr) => lhr?.categories.performance?.score === score) ?? {};
        const timings = [
          "first-contentful-paint",
          "largest-contentful-paint",
          "total-blocking-time",
          "cumulative-layout-shift",
        ]
          .map((name) => audits[name]?.displayValue)
          .join(" / ");
        screens.push({
          screen,
          locale,
          lighthouse: score,
          timings,
          path: new URL(url).pathname,
          ...(await scriptsOf(context, url)),
        });
      }
    }
  } finally {
    await context.close();
    await end(server);
    rmSync(folder, { recursive: true });
  }
  const strays = screens.filter(
    ({ games, path, otherHosts }) => otherHosts.length > 0 || games.some((game) => !path.includes(game)),
  );
  return {
    firstLoadKb: Math.max(...screens.map(({ firstLoadKb }) => firstLoadKb)),
    lighthouse: Math.min(...screens.map((screen) => screen.lighthouse)),
    screens,
    failed:
      strays.length > 0
        ? `Another game's code or another host's files load on: ${strays.map(({ screen }) => screen).join(", ")}`
        : undefined,
  };
}
