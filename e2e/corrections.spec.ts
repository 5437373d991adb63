import { readFileSync } from "node:fs";
import { Bookkeeper } from "./support/bookkeeper";
import { Member } from "./support/member";
import { expect, test } from "./support/test";
import { open, tap } from "./support/words";

const chosen = (table) => table.dialog.getByRole("button", { pressed: true });

test("a correction opens as its line was, takes a kill and its burial together, and asks for a Grocer's count", async ({
  page,
}) => {
  const table = new Bookkeeper(page);
  const who = (name) => tap(table.group("ledger.amend.who").getByRole("button", { name }));
  await table.setUpGuided(["Ari", "Bo", "Cho"]);
  await table.start();
  await table.verbs("kill");
  await table.choose("Ari");
  await table.bury(12, "Bo");
  await table.build("baron");

  await table.amend(2);
  await expect(chosen(table)).toHaveText(["Ari", "Bury", "Bo", /^12F/]);
  await table.answer(/^18F/);
  await table.totalsAre(24, 28, 15);

  await table.amend(2);
  await who("Cho");
  await table.press("ledger.amend.save");
  await table.press("ledger.amend.also", { line: 1 });
  await who("Cho");
  await page.reload();
  await table.amend(2);
  await expect(table.dialog).toContainText("These changes are not saved yet.");
  await table.press("ledger.amend.saveAll");
  await table.totalsAre(15, 28, 24);
  await table.press("common.close");

  await table.stop();
  await table.scores();
  await table.amend(3);
  await table.answer(table.t("bloodyInn.annexes.grocer"));
  await table.step("Merchant (Grocery)", 2);
  await table.press("ledger.amend.saveAll");
  await table.press("common.close");
  await expect.poll(() => table.standings()).toEqual(["Bo 36F", "Cho 24F", "Ari 15F"]);
});

test("a Simplified ledger with corpses has one result, whatever is corrected in the history", async ({
  page,
  newDevice,
}) => {
  const table = new Bookkeeper(page);
  const [main, corrected] = [
    page.locator("main"),
    page.getByRole("region", { name: /corrected in the history/ }),
  ];
  await table.setUp(["Ari", "Bo"], "simplified");
  await table.start();
  await table.verbOf("Ari", "bury");
  await table.pick(/^18F/);
  await table.morning(async () => {
    await table.toggle("ledger.morning.policePresent");
    await table.step("Unburied: Bo", 1);
    await table.toggle("ledger.morning.policePresent");
  });
  await table.stop();
  await table.step("Unburied: Ari", 3, main);
  await page.reload();
  const asPlayed = ["Bo 11F", "Ari −1F"];
  expect(await table.scores()).toEqual(asPlayed);

  const follower = new Bookkeeper(await newDevice());
  await open(follower.page, await table.followLink());
  await expect(follower.page.locator("[data-total]")).toHaveText(["−1F", "11F"]);
  const download = follower.page.waitForEvent("download");
  await follower.press("ledger.csv.download");
  expect(readFileSync(await (await download).path(), "utf8")).toMatch(/Ari,unburied corpses,-30,.*,-1\r\n$/);

  const ledgerLink = page.url();
  await open(page, table.matchLink);
  await table.press("history.enter.correct");
  await page.getByLabel("Score of player 1").fill("40");
  await table.pick("Save");
  await open(page, ledgerLink);
  for (const { headline } of [table, follower]) await expect(headline).toHaveText("Ari wins");

  await table.press("common.undo");
  await expect(corrected).toContainText("Ari 40F · Bo 11F");
  await expect(main.getByRole("status", { name: "Unburied: Ari" })).toHaveText("3");
  expect(await table.scores()).toEqual(["Ari 40F", "Bo 11F"]);

  await table.press("correction.drop");
  await table.pick(table.t("correction.dropAction"));
  for (const { headline } of [table, follower]) await expect(headline).toHaveText("Bo wins");
  expect(await table.standings()).toEqual(asPlayed);
});

test("a correction that was left unsaved follows the ledger in the fields that were not typed over", async ({
  page,
}) => {
  const [table, member] = [new Bookkeeper(page), new Member(page)];
  await table.setUpGuided(["Ari", "Bp"]);
  await table.start();
  await table.verbs("kill", "pass");
  await table.bury(12);
  await table.stop();
  await table.scores();
  await table.button("companion.sync.synced").waitFor();
  const [ledgerLink, matchLink] = [page.url(), table.matchLink];
  await open(page, matchLink);
  await table.press("history.enter.correct");
  await member.field("history.enter.name", { seat: 2 }).fill("Bo");

  await open(page, ledgerLink);
  await table.amend(3);
  await table.answer(/^18F/);
  await table.press("common.close");
  await table.button("companion.sync.synced").waitFor();
  await open(page, matchLink);
  await table.press("history.enter.correct");
  await expect(member.field("history.enter.scoreOf", { seat: 1 })).toHaveValue("33");
  await table.pick("Save");
  await open(page, ledgerLink);
  await expect.poll(() => table.standings()).toEqual(["Ari 33F", "Bo 15F"]);
});

test("a morning that another tab has settled closes, and is not settled twice", async ({ page }) => {
  const table = new Bookkeeper(page);
  await table.setUp(["Ari", "Bo"]);
  await table.start();
  await table.press("ledger.toMorning");
  const other = new Bookkeeper(await page.context().newPage());
  await open(other.page, page.url());
  await other.morning();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a score sheet that is taken back shows the other device's result, and not its own old draft", async ({
  page,
  newDevice,
}) => {
  const [first, second] = [new Bookkeeper(page), new Bookkeeper(await newDevice())];
  const cashOn = (table) => table.page.getByRole("textbox", { name: table.t("ledger.sheet.cash") });
  await open(page, "/bloody-inn/score");
  await first.seat(["Ari"]);
  await first.press("ledger.sheet.start");
  await cashOn(first).fill("10");
  await open(second.page, await first.handOverLink());
  await second.press("companion.takeOver.action");
  await cashOn(second).fill("30");
  await second.press("ledger.showScores");
  await expect(second.headline).toContainText("30F");
  await second.button("companion.sync.synced").waitFor();
  await first.press("companion.takeOver.action");
  await expect(first.headline).toContainText("30F");
});

test("a score sheet keeps what was typed across a refusal and a reload, and opens with it again", async ({
  page,
}) => {
  const table = new Bookkeeper(page);
  const cash = page.getByRole("textbox", { name: table.t("ledger.sheet.cash") });
  await open(page, "/bloody-inn/score");
  await table.seat(["Ari"]);
  await table.press("ledger.sheet.start");
  await cash.fill("41");
  await table.step("Checks", 2, page.locator("main"));
  await table.press("ledger.showScores");
  await table.alert.waitFor();
  await page.reload();
  await expect(cash).toHaveValue("41");
  await cash.fill("14");
  await table.press("ledger.showScores");
  await expect(table.headline).toContainText("34F");

  await table.press("ledger.verbs.correction");
  await expect(cash).toHaveValue("14");
  await cash.fill("15");
  await page.reload();
  await table.press("ledger.showScores");
  await expect(table.headline).toContainText("35F");

  await test.step("its rule set shows, and can be changed", async () => {
    await expect(page.locator("header")).toContainText(table.t("bloodyInn.ruleSets.published.name"));
    await table.press("ledger.verbs.correction");
    await table.step("Unburied corpses", 4, page.locator("main"));
    await tap(page.locator("summary"));
    await tap(page.getByRole("button", { name: table.t("bloodyInn.ruleSets.simplified.name") }));
    await table.press("ledger.showScores");
    await expect(table.headline).toContainText("−5F");
    await expect(page.locator("header")).toContainText(table.t("bloodyInn.ruleSets.simplified.name"));
  });
});

test("a sheet with typed text outlasts a drag past its edge, a tap on the backdrop and a reload", async ({
  page,
}) => {
  const member = new Member(page);
  const name = member.field("history.enter.name", { seat: 1 });
  const ABOVE = [180, 4] as const;
  const dragOut = async () => {
    await name.hover();
    await page.mouse.down();
    await page.mouse.move(...ABOVE);
    await page.mouse.up();
  };
  await open(page, "/history");
  await member.press("history.enter.title");
  await dragOut();
  await expect(name).toBeVisible();
  await page.mouse.click(...ABOVE);
  await expect(name).toBeHidden();

  await member.press("history.enter.title");
  await name.fill("지영");
  await dragOut();
  await page.mouse.click(...ABOVE);
  await page.keyboard.press("Escape");
  await member.press("history.enter.save");
  await member.alert.waitFor();
  await expect(name).toHaveValue("지영");

  await open(page, "/history");
  await member.press("history.enter.title");
  await expect(name).toHaveValue("지영");
  await member.press("history.enter.startAgain");
  await expect(name).toHaveValue("");
});
