import { bgPlay, bgStats, seat } from "../../packages/api/src/testing/play-logs";
import { Host } from "../support/host";
import { open, tap } from "../support/words";
import type { Tour } from "./tour";

const GAMES = {
  en: ["Wingspan", "Codenames", "Birds, Bonus cards, Eggs"],
  ko: ["윙스팬", "코드네임", "새, 보너스 카드, 알"],
};

/** A year of Fridays, among five people and five games. */
const longHistory = () =>
  bgStats(
    Array.from({ length: 90 }, (_, number) => {
      const seats = [1, 2, 3, 4].slice(0, 2 + (number % 3));
      const winner = seats[(number * number + (number >> 2)) % seats.length];
      const playDate = new Date(
        Date.UTC(2024, 0, 5, 20) + (number >> 1) * (7 + (number % 5 ? 0 : 1)) * 86_400_000,
      ).toISOString();
      const scores = seats.map((id) =>
        seat(id, String(40 + ((number * id * 7) % 30) + (id === winner ? 30 : 0)), id === winner),
      );
      return bgPlay(number, [1, 1, 5, 1, 4, 2, 5][number % 7], scores, {
        playDate: number === 9 ? "" : playDate,
      });
    }),
  );

export const anyGame: Tour = async ({ locale, names, newDevice, see }) => {
  const [page, screen] = [await newDevice(), await newDevice({ viewport: { width: 1920, height: 1080 } })];
  const host = new Host(page, locale);
  const { t } = host;
  const [birds, spies, categories] = GAMES[locale];
  const unfold = (key: string, values?) => tap(page.locator("summary").filter({ hasText: t(key, values) }));

  await open(page, "/tonight");
  await host.addPeople(names.slice(0, 5));
  await host.follow(t("common.titles.pad"));
  await host.newGame(birds, "highest");
  await host.press("plays.pad.byCategories");
  await host.text("plays.pad.categories").fill(categories);
  await see(page, "pad-setup");
  await host.press("plays.pad.start");
  await host.press("plays.pad.pickFirst");
  await host.press("plays.pad.screen");
  await open(screen, `/join/${await page.locator("[data-code]").textContent()}`);
  await host.press("common.close");
  await host.keyIn(["31", "42", "28", "35", "19", "12+7-3", "9", "14", "12", "4", "8"]);
  await page.keyboard.type("5+6");
  await see(page, "pad");
  await screen.getByText("62").waitFor();
  await see(screen, "pad-screen");
  await host.press("plays.keypad.done");
  await host.press("plays.pad.finish");
  await host.save();
  await screen
    .getByRole("status")
    .getByText(t("plays.winners", { names: names[1] }))
    .waitFor();
  await see(screen, "pad-podium");

  await host.follow(t("common.titles.log"));
  await host.newGame(spies, "teams");
  await host.press("plays.team", { team: "B" });
  await unfold("plays.details.title");
  await see(page, "log-teams");
  await host.save();
  await host.follow(t("common.titles.log"));
  await host.pick(birds);
  await host.keyIn(["90", "70", "70", "51", "8"]);
  await see(page, "log-scores");
  await host.save();
  await host.played.nth(2).waitFor();
  await see(page, "tonight");
  await host.follow(t("night.end"));
  await host.picture();
  await see(page, "night");
  await tap(host.played.first());
  await page.getByRole("table").waitFor();
  await see(page, "play");

  await open(page, "/history");
  await host.chooseFiles({
    "BGStatsExport.json": longHistory(),
    "page2.xml": "<message>Try again later</message>",
  });
  await unfold("history.transfer.problems.title", { count: 1 });
  await see(page, "import");
  await host.press("history.transfer.confirm");
  await host.button("history.transfer.undo").waitFor();
  await host.press("common.close");
  await see(page, "list");
  await host.tab("statistics");
  await page.getByText(t("history.statistics.headToHead")).waitFor();
  await see(page, "statistics");
  await host.tab("names");
  await host.press("history.names.edit", { name: "Alex (2)" });
  await host.text("history.names.name").fill("Alex");
  await see(page, "person");
  await open(page, "/history/games");
  await tap(page.getByRole("button", { name: birds }));
  await see(page, "game");
};
