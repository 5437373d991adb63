import { Bookkeeper } from "../support/bookkeeper";
import { open, tap } from "../support/words";
import type { Tour } from "./tour";

export const ledger: Tour = async ({ locale, names, newDevice, see }) => {
  const page = await newDevice();
  const table = new Bookkeeper(page, locale);
  const sheet = async (verb: string) => {
    await table.verbs(verb);
    await see(page, verb);
    await table.press("common.close");
  };
  await table.setUpGuided(names.slice(0, 4), "simplified");
  await see(page, "setup");
  await table.start();
  for (const card of ["marquis", "archbishop", "concierge", "duke"]) await table.build(card);
  await table.verbs("kill", "kill", "kill", "kill");
  await table.press("ledger.toMorning");
  await table.toggle("ledger.morning.policePresent");
  await see(page, "morning");
  await table.toggle("ledger.morning.policePresent");
  await table.pick(table.t("ledger.morning.confirm"));
  await table.bury(26, names[0]);
  await table.choose(names[0]);
  await see(page, "board");
  for (const verb of ["bury", "build", "launder", "correction"]) await sheet(verb);
  await table.morning();
  await table.press("ledger.title");
  await see(page, "lines");
  await table.press("ledger.amend.title", { line: 10 });
  await see(page, "amend");
  await table.press("common.close");
  await table.amend(1);
  await tap(table.group("ledger.amend.who").getByRole("button", { name: names[1] }));
  await table.press("ledger.amend.save");
  await see(page, "amend-refused");
  await table.press("ledger.amend.also", { line: 10 });
  await see(page, "amend-together");
  await table.press("common.close");
  await table.press("common.close");
  await table.stop();
  await see(page, "scoring");
  await table.scores();
  await see(page, "final");

  await table.button("companion.sync.synced").waitFor();
  const ledgerLink = page.url();
  await open(page, table.matchLink);
  await table.press("history.enter.correct");
  await page.getByLabel(table.t("history.enter.scoreOf", { seat: 2 })).fill("88");
  await table.pick(table.t("history.enter.save"));
  await open(page, ledgerLink);
  await table.button("correction.drop").waitFor();
  await see(page, "corrected");

  const friend = new Bookkeeper(await newDevice(), locale);
  await open(friend.page, await table.handOverLink());
  await page.context().setOffline(true);
  await table.press("common.undo");
  await friend.press("companion.takeOver.action");
  await friend.reads(table.t("companion.borrowedRematch"));
  await see(friend.page, "borrowed");
  await friend.press("common.undo");
  await friend.button("ledger.showScores").waitFor();
  await friend.button("companion.sync.synced").waitFor();
  await page.context().setOffline(false);
  await table.press("companion.takeOver.action");
  await table.press("companion.stranded.add");
  await table.reads(table.t("refusals.notLatestEntry"));
  await see(page, "left-behind");
  await friend.reads(table.t("companion.takeOver.takenBackTitle"));
  await see(friend.page, "taken-back");

  await open(page, "/bloody-inn/score");
  await tap(page.getByRole("button", { name: table.t("companion.seats.lastTime", { names: "" }) }));
  await table.press("ledger.sheet.start");
  await table.button("ledger.showScores").waitFor();
  await see(page, "score-sheet");
  for (const name of ["cards", "rules"]) {
    await open(page, `/bloody-inn/${name}`);
    await see(page, name);
  }
};
