import { Innkeeper } from "../support/players";
import { open, tap } from "../support/words";
import type { Tour } from "./tour";

export const slowPlay: Tour = async ({ locale, names, newDevice, see }) => {
  const [own, rival] = [new Innkeeper(await newDevice(), locale), new Innkeeper(await newDevice(), locale)];
  const { page, t } = own;
  const tables = [];
  for (const name of names.slice(1, 3)) tables.push(await own.challenge(rival, [names[0], name]));
  await open(page, "/");
  for (const address of tables) {
    await rival.page.goto(address);
    await rival.pass();
  }
  await page.getByText(t("home.waiting", { count: 2 })).waitFor();
  await see(page, "home");
  await tap(
    page
      .getByRole("region", { name: t("home.unfinished") })
      .getByRole("link")
      .first(),
  );
  await page.getByRole("region", { name: t("live.unhurried.since") }).waitFor();
  await see(page, "since");
  await own.pass();
  await page.getByRole("link", { name: t("live.unhurried.next") }).waitFor();
  await see(page, "next");
  await own.press("common.menu");
  await own.unfold(t("live.alerts.title"));
  await page.getByRole("checkbox", { name: t("live.alerts.signal") }).waitFor();
  await see(page, "alerts");
};
