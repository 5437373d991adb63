import { Player } from "../support/players";
import { open } from "../support/words";
import type { Tour } from "./tour";

export const connection: Tour = async ({ locale, newDevice, see }) => {
  const page = await newDevice();
  const player = new Player(page, locale);
  const line = { up: true, cut() {} };
  await page.routeWebSocket("**/api/ws*", (socket) => {
    if (!line.up) return void socket.close();
    socket.connectToServer();
    line.cut = () => socket.close();
  });
  await open(page, "/bloody-inn/live?coach");
  await page.locator("[data-coach]").waitFor();
  line.up = false;
  await line.cut();
  await player.press("bloodyInnLive.choices.pass");
  await page.getByText(player.t("connection.kept.move")).waitFor();
  await see(page, "unsent");
  await player.press("common.menu");
  await see(page, "unsent-in-sheet");
};
