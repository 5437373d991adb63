import { Member } from "../support/member";
import { Innkeeper } from "../support/players";
import { open, tap } from "../support/words";
import type { Tour } from "./tour";

export const history: Tour = async ({ locale, names, newDevice, see }) => {
  const page = await newDevice();
  const member = new Member(page, locale);
  const { t } = member;
  const loaded = async (name: string) => {
    await page.locator("main:not([data-loading]):not(:has([data-loading]))").waitFor();
    await see(page, name);
  };
  for (const path of ["history", "account", "credits", "nowhere"]) {
    await open(page, `/${path}`);
    await loaded(`new-${path}`);
  }
  await open(page, "/account");
  await member.signUp(`${names[1]}${Date.now() % 100_000}`, () => see(page, "recovery"));
  await member.enter("last-night", { [names[0]]: 4, [names[1]]: 4, [names[2]]: -2 }, () =>
    see(page, "enter"),
  );
  for (const [mine, theirs] of [
    [62, 71],
    [80, 55],
    [58, 77],
  ])
    await member.enter("bloody-inn", { [names[0]]: theirs, [names[1]]: mine, [names[2]]: 60 });

  const [player, rival] = [new Innkeeper(page, locale), new Innkeeper(await newDevice(), locale)];
  await rival.join(await player.host("bloody-inn", names[1]), names[3]);
  await player.noTimer();
  await player.start();
  await Promise.all([player.passToTheEnd(), rival.passToTheEnd()]);
  await tap(page.getByRole("link", { name: t("live.seeMatch") }));
  await page.getByRole("slider").fill("12");
  await see(page, "match");
  await tap(page.getByRole("link", { name: t("history.replay.review") }));
  await page
    .getByRole("figure")
    .filter({ hasText: t("bloodyInnReview.chart") })
    .waitFor({ timeout: 60_000 });
  await see(page, "review");
  await tap(page.getByRole("link", { name: t("bloodyInnReview.try") }).first());
  await player.button("bloodyInnLive.choices.pass").waitFor();
  await see(page, "practice");
  await page.goBack();
  await tap(page.getByRole("link", { name: t("bloodyInnReview.see") }).first());
  await player.press("history.replay.next");
  await player.press("replay.everything");
  await see(page, "replay");

  await open(page, "/history/names");
  const linkOf = (name: string) =>
    member.press("history.names.link", {}, page.getByRole("listitem").filter({ hasText: name }));
  await linkOf(names[0]);
  await open(rival.page, await member.dialog.getByRole("textbox").inputValue());
  await rival.button("history.claim.action").waitFor();
  await see(rival.page, "claim");
  await member.press("common.close");
  await linkOf(names[1]);
  await member.press("companion.link.itIsMe", { name: names[1] });
  await member.dialog.getByText(t("companion.link.linked", { name: names[1] })).waitFor();
  await member.press("common.close");
  await see(page, "names");
  await member.tab("statistics");
  await page.getByRole("combobox").first().selectOption("bloody-inn");
  await page.getByText(t("history.statistics.progress")).waitFor();
  await see(page, "statistics");
  await member.tab("history");
  await member.matches.first().waitFor();
  await see(page, "list");
  await tap(page.locator("summary"));
  await member.press("games.bloody-inn.name");
  await see(page, "filters");
  await open(page, "/account");
  await loaded("account");
};
