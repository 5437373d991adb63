import { Facilitator } from "../support/facilitator";
import { open, tap } from "../support/words";
import type { Tour } from "./tour";

export const narrator: Tour = async ({ locale, names, newDevice, see }) => {
  const page = await newDevice();
  await page.clock.install();
  const table = new Facilitator(page, locale);
  const [first, second, third, fourth] = names;
  await table.setUp(names);
  await table.toggle("lastNightCompanion.setup.introduce");
  for (const title of ["lastNight.options.title", "narrator.settings"])
    await tap(page.getByText(table.t(title)));
  await see(page, "setup");
  await table.press("lastNightCompanion.setup.start");
  for (let i = 0; i < 4; i++) await table.press("narrator.skip");
  await table.press("narrator.pause");
  await see(page, "introduction");
  await table.press("lastNightCompanion.skipIntroduction");
  await table.at("roles.headline");
  await see(page, "roles");
  await table.namePolice(first);
  await table.pause();
  await see(page, "evidence");
  await table.closeEyes();
  await page.clock.runFor(8000);
  await table.pause();
  await see(page, "night");
  await table.press("narrator.resume");
  await table.untilEyesOpen();
  await table.pause();
  await see(page, "draft");
  await table.press("lastNightCompanion.pace.title");
  await see(page, "pace");
  await table.press("common.close");
  await table.press("lastNightCompanion.draft.done");
  await table.at("testimony.headline");
  await see(page, "testimony");
  await table.press("lastNightCompanion.testimony.done");
  await table.night();
  await table.at("count.headline");
  await see(page, "count");
  await table.count(2, "killPlus");
  await table.button("lastNightCompanion.reveal.witness", { name: fourth }).waitFor();
  await see(page, "marked");
  await table.reveal(fourth, "witness");
  await table.round(1, "keep");
  await table.tapSeat(third);
  await see(page, "accusing");
  await table.accuse(third, 2);
  await table.tapSeat(third);
  await see(page, "truth");
  await table.tellTruth(third, 2);
  await table.button("lastNight.gift.confirmNobody").waitFor();
  await see(page, "gift");
  await table.give(second);
  await see(page, "between");
  await table.press("common.menu");
  await see(page, "menu");
  await table.press("companion.names.title");
  await see(page, "names");
  await table.press("companion.names.save");
  await table.button("companion.names.save").waitFor({ state: "detached" });
  await table.press("companion.stop.action", {}, table.dialog);
  await table.enterPoints({ [first]: ["+3"], [second]: ["−1"] });
  await see(page, "points");
  await table.press("lastNightCompanion.points.reveal");
  await table.button("common.rematch").waitFor();
  await see(page, "final");
  await table.press("common.rematch");
  await table.at("roles.headline");
  for (const [path, name] of [
    ["/", "home"],
    ["/last-night/rules", "rules"],
    ["/last-night/print", "print"],
    ["/nowhere", "not-found"],
  ]) {
    await open(page, path);
    await see(page, name);
  }
};
