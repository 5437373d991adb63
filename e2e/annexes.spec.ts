import { openDatabase } from "../packages/db/src";
import { innTable } from "../packages/engine/src/games/bloody-inn/testing/inn-table";
import { Innkeeper } from "./support/players";
import { expect, test } from "./support/test";
import { tap } from "./support/words";

test("the Butcher's Shop, the Shop, the Crypt and the Chapel are used through the screens", async ({
  page,
  server,
}) => {
  const player = new Innkeeper(page);
  await player.host("bloody-inn", "Ari");
  await tap(page.locator(".sticky button"));
  await player.button("bloodyInnLive.log.title").waitFor();

  // A real game seldom gets this far, so the table's snapshot is replaced with a position that has.
  const { state } = innTable({}, 1).with({
    annexes: ["butcher", "shopkeeper", "archbishop", "priest"],
    rooms: ["baron", "newsboy", "viscount", "cultivator"],
    corpses: ["mechanic"],
    hand: ["peasant", "peacekeeper"],
    purse: [0, 1],
  });
  await server.kill();
  const database = await openDatabase({ dataDir: server.dataDir });
  const id = new URL(page.url()).searchParams.get("table");
  await database.prisma.gameTable.update({ where: { id }, data: { snapshot: state } });
  await database.close();
  await server.start();

  const card = (within, name) => within.getByRole("button", { name: new RegExp(`^${name},`) });
  const inn = page.getByRole("region", { name: "The inn" });
  const [hand, corpses] = ["handOf", "corpsesOf"].map((group) =>
    player.group(`bloodyInnLive.${group}`, { name: "Ari" }),
  );
  const together = async (verb, first, second) => {
    await tap(card(inn, first));
    await tap(player.dialog.locator(`[data-verb=${verb}]`));
    await tap(card(player.group("bloodyInnLive.action.also"), second));
    await tap(player.dialog.locator("[data-confirm]"));
  };
  // Until the page reconnects it shows the real deal, which may have a Newsboy too.
  await card(corpses, "Mechanic").waitFor();
  await together("bribe", "Newsboy", "Cultivator");
  await expect(hand.getByRole("button")).toHaveCount(4);
  await player.press("bloodyInnLive.choices.takeBack");
  await together("kill", "Baron", "Viscount");
  await expect(corpses.getByRole("button")).toHaveCount(3);

  await tap(card(corpses, "Mechanic"));
  for (const name of ["Baron", "Viscount"]) await tap(card(player.group("bloodyInnLive.action.also"), name));
  await tap(player.dialog.getByRole("checkbox", { name: /^Let the Peasant go/ }));
  await tap(player.dialog.locator("[data-confirm]"));
  await expect(page.locator("[data-total]")).toHaveText("42F");
  await expect(hand.getByRole("img")).toHaveAccessibleName(/^Peacekeeper/);
});
