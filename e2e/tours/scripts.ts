import { Storyteller } from "../support/storyteller";
import { open, tap } from "../support/words";
import type { Tour } from "./tour";

const WORDS = {
  en: {
    roles: ["Percival", "Morgana"],
    good: "Good",
    copy: "Avalon (copy)",
    step: "Merlin, close your eyes",
  },
  ko: { roles: ["퍼시벌", "모르가나"], good: "선", copy: "아발론 (사본)", step: "멀린은 눈을 감고" },
};

export const scripts: Tour = async ({ locale, names, newDevice, see }) => {
  const [page, screen] = [await newDevice(), await newDevice({ viewport: { width: 1920, height: 1080 } })];
  const host = new Storyteller(page, locale);
  const { t } = host;
  const words = WORDS[locale];

  await open(page, "/narrator?script=avalon");
  for (const role of words.roles) await host.pick(role);
  await see(page, "script-setup");
  await open(screen, `/join/${await host.screenCode()}`);
  await host.toggle("scripts.setup.deal");
  await page.getByRole("textbox").fill(names.slice(0, 5).join(", "));
  await page.getByRole("textbox").press("Enter");
  await host.press("scripts.setup.startDeal");
  for (const next of [...names.slice(1, 5), null]) {
    await host.holdCard(next === names[1] ? () => see(page, "script-card") : undefined);
    await (next ? host.press("scripts.deal.passTo", { name: next }) : host.press("scripts.deal.last"));
  }
  await host.press("scripts.deal.begin");
  await host.press("narrator.pause");
  await see(page, "script-night");
  await host.skipNight();
  for (const fails of [0, 1]) await host.press("scripts.quests.fails", { fails });
  await host.press("scripts.quests.reject");
  await see(page, "script-quests");
  await screen.getByText(t("scripts.quests.rejections", { rejections: 1, most: 5 })).waitFor();
  await see(screen, "script-screen");
  await host.press("scripts.day.whoWon");
  await host.pick(words.good, host.dialog);
  await host.reads(t("scripts.outcome.saved"));
  await host.press("scripts.outcome.showRoles");
  await see(page, "script-outcome");

  await host.press("scripts.outcome.again");
  await host.openMenu(t("home.scripts.avalon"));
  await host.press("scripts.menu.copy");
  await host.box("editor.game.name").waitFor();
  await see(page, "editor-game");
  await host.press("editor.tabs.roles");
  await tap(page.getByRole("button", { name: words.roles[0] }));
  await see(page, "editor-role");
  await host.closeSheet();
  await host.press("editor.tabs.steps");
  await tap(page.getByRole("button", { name: words.step }));
  await see(page, "editor-step");
  await host.press("editor.step.remove");
  await page.locator("[data-warning]").waitFor();
  await see(page, "editor-steps");
  await host.press("editor.tabs.lineUps");
  await see(page, "editor-line-ups");
  await host.press("editor.preview.title");
  await see(page, "editor-preview");

  await open(page, "/narrator");
  await host.button("scripts.menu.open", { name: words.copy }).waitFor();
  await see(page, "script-library");
  await tap(page.getByRole("button", { name: new RegExp(`^${t("home.scripts.werewolf")}`) }));
  await host.press("scripts.setup.start");
  await host.skipNight();
  await screen.getByRole("timer").waitFor();
  await see(page, "script-day");
  await see(screen, "script-screen-day");
  await host.press("scripts.day.whoWon");
  await host.press("scripts.day.nobody");
  await see(page, "script-sides");

  await open(page, "/narrator/voice");
  await page.locator("[data-line]").waitFor();
  await see(page, "recorder");
};
