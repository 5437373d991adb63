import type { Page } from "@playwright/test";
import { Bookkeeper } from "./support/bookkeeper";
import { LossyProxy } from "./support/lossy-proxy";
import { Innkeeper, Player } from "./support/players";
import { test as base, expect } from "./support/test";
import { translate } from "./support/translate";
import { open, tap } from "./support/words";

const test = base.extend<{ wifi: LossyProxy; behindProxy(): Promise<Page> }>({
  wifi: async ({ server }, use) => {
    const wifi = new LossyProxy(server.port);
    await wifi.start();
    await use(wifi);
    wifi.close();
  },
  behindProxy: ({ wifi, newDevice }, use) =>
    use(async () => {
      const page = await newDevice({ baseURL: wifi.url });
      await page.clock.install();
      return page;
    }),
});

const reconnecting = (page: Page) => page.getByText("The server is not answering. Reconnecting…");
const sendState = (within) => within.locator("[data-send-state]");
const seats = (page: Page) => page.getByRole("list", { name: "Seats" }).getByRole("listitem");

/** Skips the wait for the attempt that is under way to be given up. */
async function comeBack(wifi: LossyProxy, ...pages: Page[]) {
  wifi.mend();
  for (const page of pages) await page.clock.runFor(8000);
}

/** The page notes the times itself, so that a busy test runner adds nothing to them. A reload would lose them. */
function timeTheNotice(page: Page) {
  return page.evaluate(() => {
    window.notice = {};
    new MutationObserver(() => {
      if ([...document.querySelectorAll("p")].some((p) => p.textContent.includes("Reconnecting")))
        window.notice.cameAt ??= Date.now();
      else if (window.notice.cameAt) window.notice.wentAt ??= Date.now();
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

/** A report shows only for a moment, which a busy test runner could miss. */
async function recordReports(page: Page) {
  await page.evaluate(() => {
    window.reports = [];
    new MutationObserver(() =>
      window.reports.push(document.querySelector("[data-send-state]")?.textContent),
    ).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  return () => page.evaluate(() => window.reports);
}

async function soloInn(page: Page) {
  const player = new Innkeeper(page);
  await open(page, "/bloody-inn/live?coach");
  await expect(player.headline).toHaveText(/^Your action 1/);
  return player;
}

test("when traffic is dropped silently, a player, a shared screen and a follower say so within 10 seconds, and catch up", async ({
  page,
  newDevice,
  wifi,
}) => {
  // These three keep the real clock.
  const pages = await Promise.all([1, 2, 3].map(() => newDevice({ baseURL: wifi.url })));
  const [screen, player, follower] = pages;
  const code = await new Player(screen).host("last-night", null);
  await new Player(player).join(code, "Ari");
  const keeper = new Bookkeeper(page);
  await keeper.setUpGuided(["Cho", "Dan"]);
  await keeper.start();
  await keeper.press("ledger.toNight");
  await open(follower, await keeper.followLink());
  await expect(follower.getByRole("heading", { level: 1 })).toHaveText(/^Cho/);

  for (const each of pages) await timeTheNotice(each);
  // The worst moment to be cut off is just after hearing from the server.
  await Promise.all([keeper.verbs("pass"), new Player(player).press("live.lobby.waiting")]);
  await expect(follower.getByRole("heading", { level: 1 })).toHaveText(/^Dan/);
  wifi.drop();
  const droppedAt = Date.now();
  await keeper.verbs("pass");
  // A move that is still unsent would wait on the device, once its page has gone.
  await expect(keeper.headline).toHaveText(/^Cho/);
  await keeper.button("companion.sync.synced").waitFor();
  await new Player(page).join(code, "Bo");
  for (const each of pages) await expect(reconnecting(each)).toBeVisible();

  wifi.mend();
  const mendedAt = Date.now();
  for (const each of [screen, player]) await expect(seats(each)).toHaveText([/Ari/, /Bo/]);
  await expect(follower.getByRole("heading", { level: 1 })).toHaveText(/^Cho/);
  for (const [device, each] of Object.entries({ screen, player, follower })) {
    await expect(reconnecting(each)).toHaveCount(0);
    const { cameAt, wentAt } = await each.evaluate(() => window.notice);
    console.log(
      `The ${device} said so after ${cameAt - droppedAt} ms, and was back ${wentAt - mendedAt} ms after the line`,
    );
    expect(cameAt - droppedAt).toBeGreaterThan(0);
    expect(cameAt - droppedAt).toBeLessThan(10_000);
  }
});

test("a move shows as sending for as long as it takes, over a sheet too, and is played once whatever is tapped", async ({
  wifi,
  behindProxy,
}) => {
  const page = await behindProxy();
  const player = await soloInn(page);
  wifi.drop();
  await player.press("bloodyInnLive.choices.pass");
  await expect(sendState(page)).toContainText("Sending your move");
  await player.press("bloodyInnLive.choices.pass");
  await player.press("bloodyInnLive.log.title");
  await page.clock.runFor(60_000);
  await expect(sendState(player.dialog)).toHaveText(player.t("connection.kept.move"));
  await expect(player.alert).toHaveCount(0);

  const reports = await recordReports(page);
  await comeBack(wifi, page);
  await expect.poll(reports).toContain(player.t("connection.sent.move"));
  await expect(player.dialog.getByText(player.t("bloodyInnLive.moves.pass"))).toHaveCount(1);
  await expect(player.alert).toHaveCount(0);
  await player.press("common.close");
  await expect(player.headline).toHaveText(/^Your action 2/);

  await test.step("a reload does not lose one that never left", async () => {
    wifi.drop();
    await player.press("bloodyInnLive.choices.pass");
    wifi.mend();
    await page.reload();
    await expect(player.button("bloodyInnLive.choices.endNight")).toBeVisible();
  });
});

test("a command whose answer was lost is done once, and reported as done", async ({ wifi, behindProxy }) => {
  const host = new Player(await behindProxy());
  await host.host("last-night", "Ari");
  wifi.drop("answers");
  await tap(host.group("live.lobby.addBot").getByRole("button").first());
  await expect(sendState(host.page)).toContainText("Sending");
  const reports = await recordReports(host.page);
  await comeBack(wifi, host.page);
  await expect.poll(reports).toContain(host.t("connection.sent.command"));
  await expect(seats(host.page)).toHaveCount(2);
  await expect(host.alert).toHaveCount(0);
});

test("a confirmed step that is still on its way offers no Cancel", async ({ wifi, behindProxy }) => {
  const player = await soloInn(await behindProxy());
  await player.press("common.menu");
  await player.press("live.leave.title");
  await player.press("live.leave.giveUp.action");
  wifi.drop();
  await player.press("live.leave.giveUp.confirm");
  await expect(player.button("common.confirmed")).toBeDisabled();
  await expect(player.button("common.cancel")).toHaveCount(0);
});

test("a command that arrives late does not overwrite a later one, and a line of chat arrives once", async ({
  page,
  wifi,
  behindProxy,
}) => {
  const [host, guest] = [new Player(page), new Player(await behindProxy())];
  await guest.join(await host.host("last-night", "Ari"), "Bo");
  await guest.button("live.lobby.waiting").waitFor();
  wifi.drop();
  await guest.press("live.lobby.waiting");
  await guest.press("live.chat.title");
  await guest.dialog.getByRole("textbox").fill("One moment");
  await guest.dialog.getByRole("textbox").press("Enter");
  await expect(sendState(guest.dialog)).toContainText("Sending");
  await comeBack(wifi, guest.page);
  await expect(guest.dialog.getByRole("log")).toHaveText("BoOne moment");
  await guest.press("common.close");
  await guest.press("live.lobby.ready");
  await guest.button("live.lobby.waiting").waitFor();

  wifi.deliverLate();
  await host.say("Shall we?");
  await expect(guest.page.getByText("Shall we?")).toBeVisible();
  await expect(guest.button("live.lobby.waiting")).toBeVisible();
});

test("a move that the table has gone past is reported as not played, and the report goes by itself", async ({
  newDevice,
  wifi,
  behindProxy,
}) => {
  const page = await behindProxy();
  const player = await soloInn(page);
  const elsewhere = new Innkeeper(
    await newDevice({ storageState: { cookies: await page.context().cookies(), origins: [] } }),
  );
  await open(elsewhere.page, `/bloody-inn/live${new URL(page.url()).search}`);
  wifi.drop();
  await player.press("bloodyInnLive.choices.pass");
  await elsewhere.press("bloodyInnLive.choices.pass");
  await expect(elsewhere.headline).toHaveText(/^Your action 2/);
  wifi.mend();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(sendState(page)).toHaveText(player.t("connection.refused.move") + player.t("refusals.notNow"));
  await page.clock.runFor(8000);
  await expect(player.alert).toHaveCount(0);
  await expect(player.headline).toHaveText(/^Your action 2/);
});

test("a refusal goes when the table moves on, and never shows in another sheet", async ({
  page,
  newDevice,
}) => {
  const [host, guest] = [new Player(page), new Player(await newDevice())];
  const code = await host.host("last-night", "Ari");
  const refuseStart = async () => {
    await page.getByRole("button", { name: /more player/ }).click({ force: true });
    await expect(host.alert).toHaveText("This game is for 3 to 6 players.");
  };
  await refuseStart();
  await host.press("live.chat.title");
  await expect(host.alert).toHaveCount(0);
  await host.dialog.getByRole("textbox").fill("a".repeat(301));
  await host.dialog.getByRole("textbox").press("Enter");
  await expect(host.dialog.getByRole("alert")).toHaveText(host.t("refusals.chatTooLong", { max: 300 }));
  await host.press("common.close");
  await expect(host.alert).toHaveCount(0);

  await refuseStart();
  await guest.join(code, "Bo");
  await expect(host.alert).toHaveCount(0);
});

test("a list that could not be fetched says so, and appears by itself once it can be", async ({ page }) => {
  await page.clock.install();
  await page.route("**/api/trpc/history.*", (route) => route.abort());
  await open(page, "/history");
  const { alert, t } = new Player(page);
  await expect(alert).toHaveText(t("common.unreachable"));
  await page.unrouteAll();
  await page.clock.runFor(4000);
  await expect(alert).toHaveCount(0);
  await expect(page.locator("[data-loading]")).toHaveCount(0);
});

test("a page that the browser has translated keeps working, and its words follow the table", async ({
  page,
  newDevice,
}) => {
  const [host, watcher] = [new Innkeeper(page), new Innkeeper(await newDevice())];
  const code = await host.host("bloody-inn", "Ari");
  await open(watcher.page, `/join/${code}`);
  const count = page.getByRole("heading", { name: /^Seats/ });
  await expect(count).toContainText("1/4 · ");
  for (const each of [page, watcher.page]) await translate(each);
  await watcher.nameBox.fill("Bo");
  await watcher.press("live.sit");
  await expect(count).toHaveText("Seats2/4");
  await watcher.press("live.lobby.ready");
  await expect(watcher.button("live.lobby.waiting")).toBeVisible();
  await host.start();
  await expect(page.getByText("Season 1 · Day 1")).toBeVisible();

  const keeper = new Bookkeeper(page);
  await keeper.setUpGuided(["Ari", "Bo"]);
  await translate(page);
  await keeper.start();
  await keeper.press("ledger.toNight");
  await keeper.verbs("pass");
  await expect(keeper.headline).toHaveText("Bo: action 1 of 2");
  await tap(page.getByRole("button", { name: /^Undo/ }));
  await expect(keeper.headline).toHaveText("Ari: action 1 of 2");
});
