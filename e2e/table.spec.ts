import { Detective, Innkeeper } from "./support/players";
import { expect, test } from "./support/test";
import { open, tap } from "./support/words";

test("a match against bots that is left can be carried on, and goes only when it is given up", async ({
  page,
}) => {
  const player = new Innkeeper(page);
  const carryOn = page.getByRole("region", { name: "Carry on" });
  const openLeave = async () => {
    await player.press("common.menu");
    await player.press("live.leave.title");
  };
  await open(page, "/bloody-inn/live?bots");
  await openLeave();
  await player.press("live.leave.forNow");
  await expect(carryOn).toContainText("Paused, and kept until");
  await expect(carryOn).not.toContainText("Your turn");
  await tap(carryOn.getByRole("link"));
  await player.press("live.notices.takeSeatBack");
  await expect(player.button("live.notices.takeSeatBack")).toHaveCount(0);

  await openLeave();
  await player.button("live.leave.giveUp.action").dblclick();
  await player.reads(player.t("live.leave.giveUp.last"));
  await player.press("live.leave.giveUp.confirm");
  await page.getByRole("link", { name: "Learn" }).waitFor();
  await expect(carryOn).toHaveCount(0);
});

test("in a lobby a double tap adds one bot, a name can be edited, and chat outlasts a reload and its writer", async ({
  newDevice,
}) => {
  const [host, guest] = [new Detective(await newDevice()), new Detective(await newDevice())];
  const seats = host.page.getByRole("list", { name: "Seats" }).getByRole("listitem");
  await guest.join(await host.host("last-night", "Ari"), "Bp");
  await host.group("live.lobby.addBot").getByRole("button").first().dblclick({ delay: 60 });
  await guest.press("live.members.manage", { name: "Bp" });
  await guest.press("live.members.rename");
  await guest.nameBox.fill("Bo");
  await guest.press("live.members.save");
  await expect(seats).toHaveText([/Ari/, /Bo/, /Colette/]);
  await expect(host.alert).toHaveCount(0);

  await guest.press("live.chat.title");
  await guest.dialog.getByRole("textbox").fill("Back in five");
  await guest.page.reload();
  await guest.press("live.chat.title");
  await guest.press("live.chat.send");
  await guest.press("common.close");
  await guest.press("live.lobby.leave");
  await expect(seats).toHaveCount(2);
  await tap(host.page.getByRole("button", { name: "Chat" }));
  await expect(host.dialog.getByRole("log")).toHaveText("BoBack in five");
});

test("a listed table is joined as the shared screen when that is ticked", async ({ newDevice }) => {
  const [host, screen] = [new Detective(await newDevice()), new Detective(await newDevice())];
  await host.host("last-night", "Lister");
  await host.unfold(host.t("live.settings.title"));
  await host.option("live.settings.list");
  await open(screen.page, "/join");
  await screen.toggle("live.join.asScreen");
  await tap(screen.page.getByRole("link", { name: "Lister" }));
  await screen.page.locator("[data-code]").waitFor();
  await expect(screen.page).toHaveURL(/as=screen/);
  await expect(screen.nameBox).toHaveCount(0);
});
