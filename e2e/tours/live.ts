import { Detective, Innkeeper } from "../support/players";
import { expect } from "../support/test";
import { open, tap } from "../support/words";
import type { Tour } from "./tour";

export const lastNightLive: Tour = async ({ locale, names, newDevice, see }) => {
  const [screen, ...phones] = await Promise.all(
    [0, 1, 2, 3].map(async () => new Detective(await newDevice(), locale)),
  );
  const everyone = (action) => Promise.all(phones.map(action));
  const [first] = phones;
  await open(first.page, "/last-night/live");
  await see(first.page, "open");
  await open(first.page, "/join");
  await see(first.page, "join");
  const code = await screen.host("last-night", null);
  for (const [seat, phone] of phones.entries()) await phone.join(code, names[seat]);
  await screen.noTimer();
  await see(screen.page, "lobby");
  await screen.start();

  await everyone((phone) => phone.at("evidence"));
  // The window closes once all have looked, so the others wait for the picture.
  const [own] = await first.peek("lastNightLive.holdForRole", () => see(first.page, "role"));
  const others = await Promise.all(phones.slice(1).map((phone) => phone.peek("lastNightLive.holdForRole")));
  const roles = [own, ...others.map(([role]) => role)];
  const [police, culprit] = ["police", "culprit"].map((role) =>
    roles.indexOf(first.t(`lastNight.cards.described.${role}`)),
  );
  await first.at("draft");
  await tap(first.hand.first());
  await see(first.page, "draft");
  await first.press("lastNightLive.draft.action", { count: 1 });
  for (const phone of phones.slice(1)) await phone.keepBoth();
  await everyone((phone) => phone.at("testimony"));
  for (const phone of phones.slice(1)) await tap(phone.page.locator("[data-truth]"));
  await see(first.page, "testimony");
  await first.press("lastNightLive.claim.other");
  await see(first.page, "claim");
  await tap(first.group("lastNightLive.claim.placed").getByRole("button").first());
  await see(screen.page, "screen-testimony");
  await everyone((phone) => phone.place());
  await everyone((phone) => phone.at("culpritMove"));
  await phones[culprit].press("lastNight.fields.void");
  await phones[culprit].peek("lastNight.holdToSee", () => see(phones[culprit].page, "culprit-move"));
  for (const phone of phones.toSpliced(culprit, 1)) await phone.press("lastNight.fields.keep");
  await phones[police].tapSeat(names[culprit]);
  await phones[police].press("lastNight.cards.described.evidence", { value: "1" });
  await see(phones[police].page, "accusation");
  await see(screen.page, "screen-count");
  await phones[police].press("lastNight.accuseConfirm", { name: names[culprit], evidence: 1 });
  await expect(screen.headline).toHaveText(
    new RegExp(["police", "culprit"].map((side) => screen.t(`lastNight.wins.${side}`)).join("|")),
  );
  const giver =
    phones[(await screen.headline.textContent()) === screen.t("lastNight.wins.police") ? police : culprit];
  const witness = names[3 - police - culprit];
  await giver.tapSeat(witness);
  await see(giver.page, "gift");
  await giver.press("lastNight.gift.confirm", { name: witness });
  await first.press("stage.next");
  await see(first.page, "recap");
  await screen.press("common.menu");
  await see(screen.page, "menu");
  await first.press("common.menu");
  await first.press("live.votes.title");
  await first.press("live.votes.stop.propose");
  await phones[1].press("live.votes.agree");
  await phones[1].press("live.votes.stop.confirm");
  await expect(screen.page.getByRole("dialog")).toHaveCount(0);
  await first.button("common.rematch").waitFor();
  await see(first.page, "final");
  await tap(first.page.getByRole("link", { name: first.t("live.seeMatch") }));
  await tap(first.page.getByRole("link", { name: first.t("history.replay.onBoard") }));
  await first.press("replay.everything");
  await first.page.getByRole("slider").fill("8");
  await see(first.page, "replay");
};

export const innLive: Tour = async ({ locale, names, newDevice, see }) => {
  const page = await newDevice();
  const player = new Innkeeper(page, locale);
  const { t } = player;
  await player.host("bloody-inn", names[0]);
  const box = page.getByRole("textbox", { name: t("live.lobby.addLocal") });
  for (const name of names.slice(1, 4)) {
    await box.fill(name);
    await box.press("Enter");
    await page.getByRole("listitem").filter({ hasText: name }).waitFor();
  }
  await player.noTimer();
  await player.start();
  const lodge = player.button("bloodyInnLive.choices.lodgeRest");
  await lodge.waitFor();
  await see(page, "evening");
  const pass = player.button("bloodyInnLive.choices.pass");
  await expect(async () => {
    await lodge.evaluateAll((buttons) => buttons[0]?.click());
    await pass.waitFor({ timeout: 500 });
  }).toPass();
  const guest = (ranks: string) =>
    page
      .getByRole("region", { name: t("bloodyInnLive.inn.title") })
      .getByRole("listitem")
      .getByRole("button", { name: new RegExp(`, (rank )?[${ranks}]\\D`) });
  await player.press("bloodyInnLive.choices.hint");
  await page.locator(".parchment[role=status]").waitFor();
  await see(page, "hint");
  await tap(guest("12").first());
  await tap(player.dialog.locator("[data-verb=kill]"));
  await see(page, "card");
  await player.press("common.close");
  for (const verb of ["kill", "bribe", "kill", "bribe"])
    if (!(await player.use(guest("01"), verb))) await tap(pass);
  const end = player.button("bloodyInnLive.choices.endNight");
  for (let action = 0; action < 4; action++)
    await player.use(
      page
        .getByRole("list", { name: t("bloodyInnLive.innkeepers") })
        .getByRole("group")
        .first()
        .getByRole("button")
        .last(),
      "build",
    );
  const takeBacks = names.map((name) => player.button("bloodyInnLive.choices.takeBackOf", { name }));
  await takeBacks.reduce((any, each) => any.or(each)).waitFor();
  await see(page, "night");
  await expect(async () => {
    await pass.or(page.locator("[data-confirm]")).evaluateAll((buttons) => buttons.at(-1)?.click());
    await end.waitFor({ timeout: 500 });
  }).toPass();
  await tap(end);
  await page.getByRole("heading", { name: t("bloodyInn.morning.police") }).waitFor();
  await see(page, "morning");
  await player.press("bloodyInnLive.log.title");
  await see(page, "log");
  await open(page, "/bloody-inn/live?coach");
  await page.locator("[data-coach]").waitFor();
  await see(page, "coach");
  await open(page, "/");
  await page.getByText(t("common.yourTurn")).first().waitFor();
  await see(page, "home");
};
