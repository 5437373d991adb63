import type { Page } from "@playwright/test";
import { Facilitator } from "./support/facilitator";
import { Player } from "./support/players";
import { expect, test } from "./support/test";
import { BUILD, OLDER_BUILD, TwoBuilds } from "./support/two-builds";
import { open } from "./support/words";

/** Stays set until the page is loaded again. */
const mark = (page: Page) => page.evaluate(() => Object.assign(window, { marked: true }) && null);
const isMarked = (page: Page) => page.evaluate(() => "marked" in window).catch(() => false);

/** Resolves to a way to pass a minute, in which the page has asked for the build and had its answer. */
async function upgrade(page: Page) {
  await page.route("**/api/build", (route) => route.fulfill({ headers: { "x-nightkeeper-build": "next" } }));
  return async () => {
    for (let times = 0; times < 2; times++) {
      const asked = page.waitForResponse("**/api/build");
      await page.clock.fastForward(61_000);
      await asked;
    }
    await page.waitForTimeout(200);
  };
}

test("after an upgrade, a page waits for an open sheet and for typed text, then reloads, and only once", async ({
  page,
}) => {
  await page.clock.install();
  const host = new Player(page);
  await host.host("bloody-inn", "Ari");
  const passMinutes = await upgrade(page);
  await mark(page);
  await host.press("live.chat.title");
  await passMinutes();
  await host.press("common.close");
  const box = page.getByRole("textbox", { name: host.t("live.lobby.addLocal") });
  await box.fill("B");
  await passMinutes();
  expect(await isMarked(page)).toBe(true);

  await box.fill("");
  const reloaded = page.waitForEvent("load");
  await page.clock.fastForward(61_000);
  await reloaded;
  await expect(page.getByRole("list", { name: "Seats" })).toContainText("Ari");
  await mark(page);
  await passMinutes();
  expect(await isMarked(page)).toBe(true);
});

test("after an upgrade, a page does not reload during a set-up, a narrated case or a live one", async ({
  page,
}) => {
  await page.clock.install();
  const passMinutes = await upgrade(page);
  const table = new Facilitator(page);
  await table.setUp();
  await mark(page);
  await passMinutes();
  await table.start();
  await table.namePolice("Ari");
  await passMinutes();
  expect(await isMarked(page)).toBe(true);

  await open(page, "/last-night/live?bots");
  await table.headline.filter({ hasText: /A new case|The draft/ }).waitFor();
  await mark(page);
  await passMinutes();
  expect(await isMarked(page)).toBe(true);
});

test("the offline narrator stays on the old build until the new one is kept whole", async ({
  newDevice,
  server,
}) => {
  const builds = new TwoBuilds(server.port);
  const page = await newDevice({ baseURL: await builds.start() });
  const install = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state))
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      return worker.state;
    });
  const narrateOffline = async () => {
    builds.serves = "nothing";
    const table = new Facilitator(page);
    await table.setUp(["Ari", "Bo", "Cho"]);
    await table.start();
    return page.locator("script[src]").first().getAttribute("src");
  };
  const pageCaches = () =>
    page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith("pages")).sort());
  try {
    await open(page, "/");
    await page.locator("html[data-offline-ready]").waitFor({ state: "attached" });
    // As the first release left it.
    await page.evaluate(async () => (await caches.open("pages")).put("/", new Response("")));

    builds.serves = "newer without scripts";
    expect(await install()).toBe("redundant");
    expect(await narrateOffline()).toContain("/former/");
    expect(await pageCaches()).toEqual(expect.arrayContaining(["pages", `pages-${OLDER_BUILD}`]));

    await page.locator("html[data-offline-ready]").waitFor({ state: "attached" });
    builds.serves = "newer";
    await expect.poll(install).toBe("activated");
    await expect.poll(pageCaches).toEqual([`pages-${BUILD()}`]);
    expect(await narrateOffline()).toContain("/chunks/");

    await open(page, "/join");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("No connection");
    builds.serves = "newer";
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Join a table");
  } finally {
    builds.close();
  }
});
