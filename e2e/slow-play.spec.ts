import { PushStandIn } from "../packages/api/src/testing/push-stand-in";
import { Detective, Innkeeper } from "./support/players";
import { setHidden, shownFor, subscribeTo, tapNotice } from "./support/push";
import { Server } from "./support/server";
import { expect, test } from "./support/test";
import { open, tap } from "./support/words";

const HOUR = 3_600_000;
const NAMES = ["Ari", "Bo", "Cho"];

test("a player is told of their turn once, reminded, and shown what they missed", async ({ newDevice }) => {
  test.setTimeout(180_000);
  const service = await new PushStandIn().start();
  const server = new Server({ PUSH_SERVICES: service.origin });
  try {
    await server.start();
    const browser = service.newBrowser();
    const told = () => browser.got.map(({ kind }) => kind);
    const [ari, bo] = [
      new Innkeeper(await newDevice({ baseURL: server.secureUrl, locale: "ko" }), "ko"),
      new Innkeeper(await newDevice({ baseURL: server.plainUrl })),
    ];
    await subscribeTo(ari.page, browser.subscription);
    const address = await ari.challenge(bo, NAMES);
    await expect(bo.page.getByRole("timer")).toHaveText("24 h");

    await test.step("the permission is asked for only by a tap that says what it is for", async () => {
      expect(await ari.page.evaluate(() => Notification.permission)).toBe("default");
      await ari.press("notices.accept");
      await expect(ari.button("notices.accept")).toHaveCount(0, { timeout: 25_000 });
    });

    await test.step("a hidden tab is told, in its own language", async () => {
      await setHidden(ari.page, true);
      await bo.pass();
      await expect.poll(told, { timeout: 20_000 }).toEqual(["turn"]);
      const [{ headers: _, signer, ...payload }] = browser.got;
      expect(signer.key).toBe(await ari.page.evaluate(() => localStorage.getItem("test.key")));
      const notice = await shownFor(ari.page, payload);
      expect(notice).toMatchObject({
        title: `${ari.t("notices.kinds.turn")} · ${ari.t("games.bloody-inn.name")}`,
        body: "Bo",
        badge: 1,
        data: `/bloody-inn/live?table=${new URL(address).searchParams.get("table")}`,
      });
      await expect(ari.page).toHaveTitle(/^\(1\) /);
      expect(await tapNotice(ari.page, notice, 30)).toEqual({ focused: true, closed: true });
    });

    await test.step("plain HTTP says what to do in its place", async () => {
      await expect(bo.page.getByText(bo.t("notices.obstacles.plainHttp"))).toBeVisible();
    });

    await test.step("four hours before the end comes the reminder", async () => {
      await ari.page.goto("/api/build");
      await server.skip(20.1 * HOUR);
      await expect.poll(told, { timeout: 30_000 }).toEqual(["turn", "reminder"]);
    });

    await test.step("on return, the rival's move is on show until the player has answered it", async () => {
      await ari.page.goto(address);
      const since = ari.page.getByRole("region", { name: ari.t("live.unhurried.since") });
      await since.waitFor();
      await ari.page.reload();
      await expect(since).toContainText(`Bo · ${ari.t("bloodyInnLive.moves.pass")}`);
      await expect(since).not.toContainText("Ari");
      await expect(ari.page.getByRole("timer")).toHaveText(ari.t("common.hours", { hours: 4 }));
      await ari.pass();
      await expect(since).toHaveCount(0);
    });

    await test.step("switched off in the menu, the browser's subscription goes", async () => {
      await ari.press("common.menu");
      await ari.unfold(ari.t("live.alerts.title"));
      await ari.toggle("notices.switch");
      await expect.poll(() => ari.page.evaluate(() => localStorage.getItem("test.key"))).toBeNull();
    });
  } finally {
    await server.dispose();
    service.close();
  }
});

test("the home screen follows by itself, puts waiting tables first, and leads from one to the next", async ({
  newDevice,
  server,
}) => {
  const [ari, bo] = [
    new Innkeeper(await newDevice({ baseURL: server.secureUrl })),
    new Innkeeper(await newDevice()),
  ];
  await subscribeTo(ari.page, {});
  const tables = [];
  for (const rival of ["Bo", "Cho", "Dan"]) {
    await ari.challenge(bo, ["Ari", rival]);
    tables.push(bo.page.url());
  }
  await open(ari.page, "/");
  const listed = ari.page.getByRole("region", { name: "Carry on" }).getByRole("link");
  await expect(listed).toHaveText([/Dan/, /Cho/]);
  await expect(ari.page).toHaveTitle("Nightkeeper");
  for (const address of tables.slice(0, 2)) {
    await bo.page.goto(address);
    await bo.pass();
  }
  await expect(listed).toHaveText([/Your turn.*Bo.*24 hours left/, /Your turn.*Cho/]);
  await expect(ari.page).toHaveTitle("(2) Your turn · Nightkeeper");
  expect(await ari.page.evaluate(() => window.badge)).toBe(2);

  // A look at one table's news, and a move at another, leave that news on show.
  const since = ari.page.getByRole("region", { name: ari.t("live.unhurried.since") });
  await tap(listed.last());
  await expect(since).toContainText("Cho");
  const [left, noticeOf] = [
    ari.page.url(),
    (data) => ({ data, tag: new URL(data).searchParams.get("table") }),
  ];
  await ari.page.goBack();
  await tap(listed.filter({ hasText: "Bo" }));
  await expect(since).toContainText("Bo");
  // A tapped notice goes by the table that a tab shows now.
  expect(await tapNotice(ari.page, noticeOf(left))).toEqual({ opened: left, closed: true });
  expect(await tapNotice(ari.page, noticeOf(ari.page.url()), 30)).toEqual({ focused: true, closed: true });
  await ari.pass();
  await expect(ari.page).toHaveTitle(/^\(1\) The Bloody Inn/);
  await tap(ari.page.getByRole("link", { name: "Next table" }));
  await expect(ari.page.getByRole("list", { name: "Innkeepers" })).toContainText("Cho");
  await expect(since).toContainText("Cho");
  await expect(ari.page).toHaveTitle(/^\(1\) Your turn/);
  await ari.pass();
  await expect(ari.page).toHaveTitle(/^The Bloody Inn/);
  await expect(ari.page.getByRole("link", { name: "Next table" })).toHaveCount(0);
  expect(await ari.page.evaluate(() => window.badge)).toBe(0);
});

test("an iPhone that has not installed the app is told how", async ({ newDevice, server }) => {
  const page = await newDevice({
    baseURL: server.secureUrl,
    userAgent: "Mozilla/5.0 (iPhone) Safari/605.1.15",
    hasTouch: true,
  });
  await page.addInitScript(() => delete window.PushManager);
  await new Innkeeper(page).host("bloody-inn", "Ari", "days");
  await expect(page.getByText(/Add to Home Screen/)).toBeVisible();
});

test("bots with temperaments answer a suspicion, and over days the culprit's move waits for the last person", async ({
  page,
}) => {
  const ari = new Detective(page);
  await ari.host("last-night", "Ari", "days");
  await ari.addBots(4);
  for (const name of ["Open book", "Fox", "Clam", "Hound"])
    await expect(page.getByText(`Bot, Easy · ${name}`)).toBeVisible();
  await ari.start();
  await expect(page).toHaveTitle(/^\(1\) Your turn/);
  await ari.peek("lastNightLive.holdForRole");
  await ari.at("draft");
  await ari.keepBoth();
  await ari.at("testimony");
  // Every bot has had its say, and placed its card.
  await expect(page.getByRole("img", { name: ari.t("lastNightLive.deciding") })).toHaveCount(1, {
    timeout: 30_000,
  });
  await ari.press("lastNightLive.claim.other");
  await tap(
    ari.group("lastNightLive.claim.suspect").getByRole("button").filter({ hasNotText: "Ari" }).first(),
  );
  const denials = ["frank", "sly", "wary", "brash"].map((each) =>
    ari.t(`lastNightLive.remarks.${each}.deny`, { name: "Ari" }),
  );
  await expect
    .poll(
      async () => {
        const said = (await page.locator("[data-remark]").allTextContents()).join();
        return denials.filter((denial) => said.includes(denial)).length;
      },
      { timeout: 15_000 },
    )
    .toBe(1);

  await ari.place();
  await ari.at("culpritMove");
  await expect(page.getByRole("timer")).toHaveText("24 h");
  await expect(page).toHaveTitle(/^\(1\) Your turn/);
  await ari.press("lastNight.fields.void");
  await expect(ari.headline).not.toHaveText(ari.t("lastNightLive.steps.culpritMove"), { timeout: 15_000 });
});
