import { Facilitator } from "./support/facilitator";
import { Detective } from "./support/players";
import { expect, test } from "./support/test";
import { fakeVoice } from "./support/voice";
import { open, tap } from "./support/words";

const secondsLeft = async ({ page }) => {
  const [minutes, seconds] = (await page.getByRole("timer").textContent()).split(":").map(Number);
  return minutes * 60 + seconds;
};

test("what is entered at a narrated table stays entered, and only those who played are ranked", async ({
  page,
}) => {
  const table = new Facilitator(page);
  const places = page.getByRole("list", { name: "Standings" }).getByRole("listitem");
  await table.setUp(["Ari", "Dna", "Bo", "Cho", "Dan"]);
  await page.reload();
  await table.start();
  await table.button("companion.sync.synced").waitFor();

  await test.step("offline, a player is added and undone, a name is taken off, and a case is played", async () => {
    await page.context().setOffline(true);
    await table.changePlayers(() => table.seat(["Fay"]));
    await table.press("common.undo");
    await table.changePlayers(() => table.press("companion.seats.remove", { name: "Dna" }));
    await table.caseUpToGift("Ari", "Bo", "Dan");
    await page.context().setOffline(false);
    await table.button("companion.sync.synced").waitFor();
  });

  await test.step("stopping on the gift leads back to it", async () => {
    await table.fromMenu("companion.stop.action");
    await expect(table.alert).toHaveText(table.t("refusals.giftFirst"));
    await table.give("Cho");
    await table.fromMenu("lastNightCompanion.reseat.title");
    await table.seat(["Gil"]);
    await page.reload();
    await table.changePlayers(() => table.dialog.getByText("Gil").waitFor());
    await table.stop();
  });

  await test.step("point values survive a reload, and an undo of the result", async () => {
    const chosen = page.locator("main").getByRole("button", { pressed: true });
    await table.enterPoints({ Dan: ["+2"] });
    await page.reload();
    await expect(chosen).toHaveText(["+2"]);
    await table.enterPoints({ Cho: ["−1"] });
    await table.press("lastNightCompanion.points.reveal");
    await table.press("common.showAll");
    await table.press("common.undo");
    await expect(chosen).toHaveText(["−1", "+2"]);
    await table.press("lastNightCompanion.points.reveal");
    await table.press("common.showAll");
    await expect(places).toHaveText([/Dan/, /Ari/, /Bo/, /Cho/]);
    await expect(page.getByText("Not ranked, having finished no case: Gil")).toBeVisible();
  });

  await test.step("a name that is edited after the end reaches the history", async () => {
    await table.fromMenu("companion.names.title");
    const box = page.getByRole("textbox", { name: "Name of Dan" });
    await box.fill("bo");
    await box.press("Enter");
    await expect(table.alert).toHaveText(/Someone at the table has that name/);
    await box.fill("Dana");
    await table.press("companion.names.save");
    await expect(box).toHaveCount(0);
    await table.press("common.close");
    await expect(table.headline).toHaveText("Dana wins");
    await table.button("companion.sync.synced").waitFor();
    await open(page, `/history/${new URL(page.url()).searchParams.get("table")}`);
    await expect(places).toHaveText([/Dana/, /Ari/, /Bo/, /Cho/]);
    await expect(page.getByRole("region", { name: "Replay" })).toContainText("Dana");
  });
});

test("a hand-over keeps the time left and the timers, and left-behind entries say what they are", async ({
  page,
  newDevice,
}) => {
  const [first, second] = [new Facilitator(page), new Facilitator(await newDevice())];
  for (const device of [first, second]) await fakeVoice(device.page);
  await page.clock.install();
  await first.setUp(["Ari", "Bo", "Cho"]);
  await first.start();
  const link = await first.handOverLink();

  await test.step("each device seats a newcomer of its own, and both get a seat", async () => {
    await page.context().setOffline(true);
    await first.changePlayers(() => first.seat(["Fay"]));
    await first.namePolice("Fay");
    await first.pause();
    await open(second.page, link);
    await second.press("companion.takeOver.action");
    await second.changePlayers(() => second.seat(["Gil"]));
    await second.button("companion.sync.synced").waitFor();
    await page.context().setOffline(false);
    await first.press("companion.takeOver.action");
    const rows = page.getByRole("region", { name: "Entries that were left behind" }).getByRole("listitem");
    await expect(rows).toHaveText([/Changed players: Ari, Bo, Cho, Fay/, /Fay is the police/]);
    await first.press("companion.stranded.addAll", { count: 2 });
    await first.at("evidence.headline");
    await first.pause();
    await expect(rows).toHaveCount(0);
  });

  await first.press("lastNightCompanion.pace.title");
  await first.press("lastNightCompanion.pace.tempos.own");
  await first.press("common.more", { label: first.t("lastNightCompanion.pace.testimony") });
  await expect(first.dialog.getByText("1:45")).toBeVisible();
  await first.press("common.close");
  await first.press("lastNightCompanion.alreadyDone");
  await first.press("lastNightCompanion.draft.done");
  await first.at("testimony.headline");
  await page.clock.runFor(40_000);
  const heard = page.waitForResponse((response) => response.request().postData()?.includes('"paused"'));
  await first.press("narrator.pause");
  await heard;
  const left = await secondsLeft(first);
  expect(left).toBeLessThan(80);

  await second.reads(second.t("companion.takeOver.takenBackTitle"));
  await open(second.page, await first.handOverLink());
  await second.press("companion.takeOver.action");
  await second.at("testimony.headline");
  expect(await secondsLeft(second)).toBe(left);
  await tap(second.button("narrator.resume").first());
  await expect.poll(() => secondsLeft(second)).toBeLessThan(left);

  await test.step("ending the testimony by mistake costs no time, and the next has the table's timer", async () => {
    await second.press("lastNightCompanion.testimony.done");
    await second.press("common.undo");
    await second.at("testimony.headline");
    expect(await secondsLeft(second)).toBeLessThan(left);
    await second.press("common.undo");
    await second.press("lastNightCompanion.draft.done");
    await expect(second.page.getByRole("timer")).toHaveText(/^1:4[0-5]$/);
  });
});

test("a match that is stopped before any case has no winner, and the browser is asked to keep it", async ({
  newDevice,
  server,
}) => {
  const page = await newDevice({ baseURL: server.secureUrl, serviceWorkers: "block" });
  await page.addInitScript(() => {
    const { persist } = StorageManager.prototype;
    StorageManager.prototype.persist = function () {
      window.askedToPersist = true;
      return persist.call(this);
    };
  });
  const table = new Facilitator(page);
  await table.setUp(["Ari", "Bo", "Cho"]);
  await table.start();
  await table.stop();
  await expect(table.headline).toHaveText("No winner");
  await expect(page.getByRole("list", { name: "Standings" })).toHaveCount(0);
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
});

test("a second tap on a claim's card takes it out again, and bots are not offered at a real table", async ({
  page,
}) => {
  const player = new Detective(page);
  await player.host("last-night", "Ari");
  await player.addBots(2);
  await player.noTimer();
  await player.start();
  await player.at("draft");
  await player.keepBoth();
  await player.at("testimony");
  await player.press("lastNightLive.claim.other");
  const card = player.group("lastNightLive.claim.saw").getByRole("button", { name: "Evidence 3" });
  await tap(card);
  await tap(card);
  const place = await card.boundingBox();
  for (const pressed of ["true", "false", "true"]) {
    await page.mouse.click(place.x + place.width / 2, place.y + place.height / 2);
    await expect(card).toHaveAttribute("aria-pressed", pressed);
    expect(await card.boundingBox()).toEqual(place);
  }
  await tap(player.dialog.getByRole("button", { name: /^“/ }));
  await expect(page.locator("main")).toContainText("I saw evidence 3");

  const listed = page.waitForResponse(/tables\.mine/);
  await open(page, "/last-night/narrator");
  const [{ names }] = (await (await listed).json()).result.data;
  await player.seat(["Bo"]);
  await expect(page.getByRole("list", { name: "Seat order" })).toContainText("Bo");
  await expect(page.getByRole("button", { name: names[1] })).toHaveCount(0);
});
