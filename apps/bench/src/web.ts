import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { freePort } from "@nightkeeper/db/postgres-server";
import { itemAt, range, sum } from "@nightkeeper/engine/core";
import { type BrowserContext, chromium, type Page } from "@playwright/test";
import { launch as launchChrome } from "chrome-launcher";
import lighthouse from "lighthouse";
import { ensureBrowser } from "../../../scripts/browser.mjs";
import type { Figures, Settings } from "./benchmark";
import { percentile, round, say } from "./measure";
import { end, launch } from "./processes";

const READY = "html[data-ready] main:not([data-loading])";

const SETTLE_MS = 2000;
const CHROME_FLAGS = [
  "--headless",
  "--no-sandbox",
  "--host-resolver-rules=MAP *.test 127.0.0.1",
  "--no-proxy-server",
  // With no graphics card, Chromium would emulate one on the cores that the page needs.
  "--disable-gpu",
  // So would the drawing of its own tabs and toolbar.
  "--kiosk",
];

const awaitTable = (page: Page): Promise<void> => page.waitForURL(/table=/);

async function startCompanion(page: Page): Promise<void> {
  await page.locator(READY).waitFor();
  await page.getByRole("textbox").first().fill("Ari, Bo, Cho");
  await page.locator(".sticky button").click();
  await awaitTable(page);
}

/** The host's own browser, as the phone of its first player. */
async function takeName(page: Page): Promise<void> {
  await startCompanion(page);
  await page.getByRole("button", { name: /Phones and television|휴대폰과 TV/ }).click();
  const code = await page.locator("[data-code]").textContent();
  await page.goto(new URL(`/join/${code}`, page.url()).href);
  await page.waitForURL(/code=/);
  // The name is still taken from the run in the other language.
  const [name, taken] = [page.getByRole("button", { name: "Ari" }), page.getByRole("group", { name: /Ari/ })];
  await name.or(taken).waitFor();
  if (await name.isVisible()) await name.click();
  await taken.waitFor();
}

/** How to reach each screen. The matches are running ones. */
const SCREENS: Record<string, { path: string; reach?(page: Page): Promise<void> }> = {
  home: { path: "/" },
  join: { path: "/join" },
  narrator: { path: "/last-night/narrator", reach: startCompanion },
  ledger: { path: "/bloody-inn/ledger", reach: startCompanion },
  playersPhone: { path: "/bloody-inn/ledger", reach: takeName },
  lastNight: { path: "/last-night/live?bots", reach: awaitTable },
  bloodyInn: { path: "/bloody-inn/live?bots", reach: awaitTable },
  scripts: { path: "/narrator?script=avalon" },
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

const TIMINGS = [
  "first-contentful-paint",
  "largest-contentful-paint",
  "total-blocking-time",
  "cumulative-layout-shift",
];

/** The median run of Lighthouse's mobile test, each with an empty cache. */
async function audit(
  port: number,
  url: string,
  times: number,
): Promise<{ lighthouse: number; runs: number[]; timings: string }> {
  const reports = [];
  for (const _ of range(times)) {
    // What the last run left to tidy up would be counted as this page's work.
    await sleep(SETTLE_MS);
    reports.push((await lighthouse(url, { port, onlyCategories: ["performance"], logLevel: "silent" }))?.lhr);
  }
  const runs = reports.map((report) => report?.categories.performance?.score ?? 0);
  const median = percentile(runs, 0.5);
  const audits = reports[runs.indexOf(median)]?.audits;
  return {
    lighthouse: median,
    runs,
    timings: TIMINGS.map((name) => audits?.[name]?.displayValue).join(" / "),
  };
}

/** Playwright puts its own scripts into every page that it sees, so it is kept away while Lighthouse runs. */
async function driving<Outcome>(
  port: number,
  work: (context: BrowserContext) => Promise<Outcome>,
): Promise<Outcome> {
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  return work(itemAt(browser.contexts(), 0)).finally(() => browser.close());
}

/** Each screen over plain HTTP, as at a party, in both languages. */
export async function run({ build, short }: Settings): Promise<Figures> {
  await build();
  const dataDir = mkdtempSync(join(tmpdir(), "nightkeeper-web-"));
  const port = await freePort();
  const site = `http://party.test:${port}`;
  const server = await launch({ PORT: String(port), DATA_DIR: dataDir });
  const chrome = await launchChrome({ chromePath: await ensureBrowser(), chromeFlags: CHROME_FLAGS });
  const screens = [];
  try {
    for (const locale of short ? ["ko"] : ["ko", "en"]) {
      for (const [screen, { path, reach }] of Object.entries(SCREENS)) {
        say(`${screen} in ${locale}`);
        const loaded = await driving(chrome.port, async (context) => {
          await context.addCookies([{ name: "nightkeeper.locale", value: locale, url: site }]);
          const page = await context.newPage();
          await page.goto(site + path);
          await reach?.(page);
          const url = page.url();
          await page.close();
          return { url, scripts: await scriptsOf(context, url) };
        });
        const scores = await audit(chrome.port, loaded.url, short ? 1 : 5);
        screens.push({ screen, locale, path, ...scores, ...loaded.scripts });
      }
    }
  } finally {
    chrome.kill();
    await end(server);
    rmSync(dataDir, { recursive: true });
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
