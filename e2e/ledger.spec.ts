import { readFileSync } from "node:fs";
import { Bookkeeper } from "./support/bookkeeper";
import { Facilitator } from "./support/facilitator";
import { expect, test } from "./support/test";
import { open, tap } from "./support/words";

const NAMES = ["Ari", "Bo", "Cho", "=Dan"];
const linesOf = (within) => within.getByRole("list", { name: "Ledger" }).getByRole("listitem");

test("published rules: three days, the second offline with a reload, end on the totals worked out beforehand", async ({
  newDevice,
  server,
}) => {
  const page = await newDevice({ baseURL: server.secureUrl });
  const table = new Bookkeeper(page);
  await table.setUpGuided(NAMES);
  await expect(page.getByText("remove 22 unseen. The other 48")).toBeVisible();
  await table.start();
  await table.totalsAre(15, 15, 15, 15);

  await table.press("ledger.toNight");
  await table.verbs("kill", "kill", "bribe", "kill");
  await expect(table.headline).toHaveText("Ari: action 2 of 2");
  await table.bury(26);
  await table.bury(12, "Cho");
  await table.build("marquis");
  await table.verbs("pass");
  await table.totalsAre(41, 21, 39, 15);
  // Dan's fine takes his check, as 5F cannot cover it. Everyone gets 1F of rent and pays 2F of wages.
  await table.morning(() => table.toggle("ledger.morning.policePresent"));
  await table.totalsAre(40, 20, 38, 4);
  await table.button("companion.sync.synced").waitFor();

  await page.locator("html[data-offline-ready]").waitFor({ state: "attached" });
  await server.kill();
  await page.context().setOffline(true);
  await table.verbs("kill", "kill");
  await table.build("prince");
  await table.choose("Ari");
  await expect(page.getByText("Only 10F more fits")).toBeVisible();
  await table.launder(3);
  await page.reload();
  await expect(table.headline).toHaveText("Bo: action 2 of 2");
  await table.bury(18);
  await table.verbs("bury");
  await expect(table.dialog.getByRole("button", { name: /^26F/ })).toContainText("40F 14F lost to the cap");
  await table.pick(/^26F/);
  await table.verbs("pass", "bribe");
  // Hands are now 3, 2, 2 and 1. Ari has only his rent to pay wages with, and Cho's rent is lost to the cap.
  await table.morning(() => table.toggle("ledger.morning.deckRanOut"));
  await table.totalsAre(40, 37, 48, 4);
  await expect(page.getByRole("button", { name: /^Cannot save/ })).toHaveText("9");

  await server.start();
  await page.context().setOffline(false);
  await table.button("companion.sync.synced").waitFor();
  const phone = await newDevice();
  await open(phone, `${await table.followLink()}x`);
  await expect(phone.getByRole("heading")).toHaveText("No such ledger");
  await open(phone, await table.followLink());
  await table.press("ledger.title");
  await expect(linesOf(phone)).toHaveCount(20);
  expect(await linesOf(phone).allTextContents()).toEqual(await linesOf(table.dialog).allTextContents());
  await expect(phone.getByRole("button", { name: /Bury|Correct/ })).toHaveCount(0);

  const download = page.waitForEvent("download");
  await table.press("ledger.csv.download");
  const csv = readFileSync(await (await download).path(), "utf8");
  expect(csv).toMatch(/^\ufeffLine,Day,Entry/);
  expect(csv).toContain('10,1,"Morning, with the police",,\'=Dan,fine,0,-1,0,5,0,5\r\n');
  await table.press("common.close");

  // Cho ends the day on 47F with a corpse, which is fined. =Dan has no check for his Greenhouse.
  await table.verbs("kill");
  await table.morning(() => table.toggle("ledger.morning.deckRanOut"));
  expect(await table.scores()).toEqual(["Ari 40F", "Cho 37F", "Bo 36F", "=Dan 4F"]);
  await expect(phone.getByRole("heading", { level: 1 })).toHaveText("Ari wins");
  await expect(page.getByRole("figure")).toContainText("Wealth by day");
});

test("simplified rules, money only, on plain HTTP: the page outlives the server, and a tie is broken", async ({
  page,
  server,
}) => {
  const table = new Bookkeeper(page);
  await table.setUp(NAMES, "simplified");
  await expect(page.getByText("use any tokens for the other 4")).toBeVisible();
  await table.start();
  await table.totalsAre(10, 10, 10, 10);

  await table.verbOf("Cho", "build");
  await table.pick("Stables");
  await table.verbOf("Ari", "bury");
  await table.answer("Bo");
  await table.pick(/^26F/);
  await server.kill();
  await table.verbOf("=Dan", "roomService");
  await table.pick("Rank 2");
  await table.morning(async () => {
    await table.step("Rent for Cho", 2);
    await table.step("Cards in hand of =Dan", 5);
    await expect(table.dialog).toContainText("=Dan: 2 unpaid accomplices leave.");
  });
  await table.totalsAre(24, 24, 17, 10);
  await table.morning();
  await table.totalsAre(25, 25, 20, 10);

  await table.stop();
  await table.step("Unburied: =Dan", 2, page.locator("main"));
  await table.step("Noble (Stables)", 1, page.locator("main"));
  expect(await table.scores()).toEqual(["Bo 25F", "Ari 25F", "Cho 24F", "=Dan −10F"]);
  await expect(page.getByText("more corpses under their own annexes decided it")).toBeVisible();

  await server.start();
  await table.button("companion.sync.synced").waitFor();
  await open(page, "/");
  await expect(page.getByText("won by Bo")).toBeVisible();
});

test("with money only, a garden is paid for annexes that were never entered, and a burial's preview shows its checks", async ({
  page,
}) => {
  const table = new Bookkeeper(page);
  await table.setUp(["Ari"]);
  await table.toggle("bloodyInn.ruleSets.unlimitedWealth");
  await table.start();
  await table.verbs("build");
  await expect(table.dialog.getByRole("button", { name: "Mechanic" })).toHaveCount(0);
  await table.answer("Cultivator");
  await table.pick(/^3$/);
  await table.totalsAre(18);
  await table.bury(26);
  await table.verbs("bury");
  await expect(table.dialog.getByRole("button", { name: /^12F/ })).toContainText("→ 6F, 5 checks");
});

test("a double tap makes one entry, amounts are read as typed, and corrections stay on show", async ({
  page,
}) => {
  const table = new Bookkeeper(page);
  await table.setUpGuided(["Ari"]);
  await table.start();
  await table.button("ledger.verbs.kill").dblclick();
  await expect(table.players.getByRole("img", { name: "1 unburied corpse" })).toBeVisible();
  await table.bury(26);
  await table.verbs("kill");
  await expect(table.alert).toContainText("Everyone has had two actions");
  await table.choose("Ari");
  await table.launder(3);

  await table.verbs("correction");
  const francs = table.dialog.getByRole("textbox", { name: "Francs" });
  await francs.fill("12 dollars");
  await francs.press("Enter");
  await expect(table.alert).toHaveText("Type whole francs up to 999, such as 12 or 12F.");
  await table.totalsAre(41);
  await francs.fill(" １２프랑 ");
  await francs.press("Enter");
  await table.totalsAre(53);
  await tap(page.getByRole("button", { name: /^Undo/ }));
  await table.totalsAre(41);
  await table.press("ledger.redo");
  await table.totalsAre(53);

  await table.press("ledger.title");
  await table.press("ledger.amend.title", { line: 2 });
  await tap(table.dialog.getByRole("button", { name: /^8F/ }));
  await expect(table.alert.last()).toHaveText(/^Line 3 could then not have happened/);
  await table.press("common.close");
  await table.press("ledger.amend.title", { line: 3 });
  await tap(table.dialog.getByRole("button", { name: "Buy 2 checks" }));
  await expect(linesOf(table.dialog).nth(2)).toContainText(
    "Ari bought 3 checks corrected by line 5Ari bought 2 checks",
  );
  await expect(linesOf(table.dialog).nth(1)).toContainText("23F, 3 checks");
});

test("another device takes the ledger over, and what the first entered offline is not lost", async ({
  page,
  newDevice,
}) => {
  const first = new Bookkeeper(page);
  await first.setUpGuided(["Ari", "Bo"]);
  await first.start();
  await first.build("baron");
  const link = await first.handOverLink();
  await page.context().setOffline(true);
  await first.build("count");

  const second = new Bookkeeper(await newDevice());
  await open(second.page, link);
  await second.press("companion.takeOver.action");
  await second.totalsAre(19, 15);
  await second.verbs("pass");
  await second.button("companion.sync.synced").waitFor();

  await page.context().setOffline(false);
  await first.press("companion.takeOver.action");
  await expect(page.getByText("Bo built: Dining Room")).toBeVisible();
  await first.press("companion.stranded.add");
  await first.totalsAre(19, 24);
});

test("with no network a narrated match is started, reloaded and finished, and the cards are laid out for printing", async ({
  newDevice,
  server,
}) => {
  const page = await newDevice({ baseURL: server.secureUrl });
  await open(page, "/");
  await page.locator("html[data-offline-ready]").waitFor({ state: "attached" });
  await server.kill();
  await page.context().setOffline(true);

  await page.clock.install();
  const table = new Facilitator(page);
  const clip = page.waitForResponse(
    (response) => response.url().endsWith("/clips/en/closeEyes.mp3") && response.ok(),
  );
  await table.setUp(["Ari", "Bo", "Cho"]);
  await table.start();
  await table.namePolice("Ari");
  await table.closeEyes();
  await clip;
  await page.clock.runFor(9000);
  await page.reload();
  await expect(table.headline).toHaveText(table.t("lastNightCompanion.resumeNight"));
  await table.headline.click();
  await expect(table.headline).not.toHaveText(table.t("lastNightCompanion.resumeNight"));
  await table.untilEyesOpen();
  await table.at("draft.headline");
  await table.stop();
  await table.button("common.rematch").waitFor();

  await open(page, "/last-night/print?paper=letter");
  const sheets = page.locator("[data-sheet]:visible");
  const shape = async () => {
    const { width, height } = await sheets.first().boundingBox();
    return height / width;
  };
  await expect.poll(shape).toBeCloseTo(279.4 / 215.9, 2);
  await tap(page.getByRole("button", { name: "A4" }));
  await expect.poll(shape).toBeCloseTo(297 / 210, 2);
  await expect(sheets).toHaveCount(11);
  await table.press("lastNightPrint.withoutBacks");
  await expect(sheets).toHaveCount(6);
  await open(page, "/bloody-inn/follow");
  await expect(table.headline).toHaveText("No connection");
});

test("the score sheet scores a game played without the ledger, and the cards can be searched", async ({
  page,
}) => {
  const table = new Bookkeeper(page);
  await open(page, "/bloody-inn/score");
  await table.seat(["Ari", "Bo"]);
  await table.press("ledger.sheet.start");
  const [ari, bo] = ["Ari", "Bo"].map((name) => page.getByRole("region", { name }));
  await ari.getByRole("textbox").fill("35F");
  await table.step("Checks", 4, ari);
  await tap(ari.getByRole("button", { name: "Greenhouse" }));
  await bo.getByRole("textbox").fill("41");
  await table.press("ledger.showScores");
  await expect(table.alert).toHaveText(/^Cash runs from 0 to 40F/);
  await bo.getByRole("textbox").fill("40");
  expect(await table.scores()).toEqual(["Ari 80F", "Bo 40F"]);

  await open(page, "/bloody-inn/cards");
  await page.getByRole("searchbox").fill(" 온실 ");
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Prince"]);
});
