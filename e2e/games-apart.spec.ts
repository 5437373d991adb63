import type { Page } from "@playwright/test";
import { expect, test } from "./support/test";
import { open } from "./support/words";

/** Words that only one game's code has, whatever the minifier does to its names. */
const MARKS = { "last-night": "killMinus", "bloody-inn": "buriersReturn", mafia: "firstNightLook" };

async function gamesLoadedBy(page: Page, path: string) {
  await open(page, path);
  const scripts = await page.evaluate(() =>
    Promise.all(
      performance
        .getEntriesByType("resource")
        .filter(({ name }) => new URL(name).pathname.endsWith(".js"))
        .map(async ({ name }) => (await fetch(name)).text()),
    ),
  );
  return Object.keys(MARKS).filter((game) => scripts.some((script) => script.includes(MARKS[game])));
}

test("a game's code loads on its own screens, and on no others", async ({ page }) => {
  const expected = {
    "/": [],
    "/join": [],
    "/history": [],
    "/last-night/narrator": ["last-night"],
    "/last-night/table": ["last-night"],
    "/last-night/live": ["last-night"],
    "/bloody-inn/ledger": ["bloody-inn"],
    "/bloody-inn/table": ["bloody-inn"],
    "/bloody-inn/live": ["bloody-inn"],
    "/mafia/narrator": ["mafia"],
    "/mafia/live": ["mafia"],
  };
  const loaded = {};
  for (const path of Object.keys(expected)) loaded[path] = await gamesLoadedBy(page, path);
  expect(loaded).toEqual(expected);
});

test("each released address of a game opens, and one that no game has is not found", async ({ server }) => {
  const statusesOf = (paths: string[]) =>
    Promise.all(paths.map(async (path) => `${path} ${(await fetch(server.secureUrl + path)).status}`));
  const released = [
    ...["narrator", "live", "rules", "print"].map((page) => `/last-night/${page}`),
    ...["ledger", "follow", "score", "live", "rules", "cards"].map((page) => `/bloody-inn/${page}`),
  ];
  const unknown = ["/last-night", "/last-night/ledger", "/chess/live", "/bloody-inn/constructor"];
  expect(await statusesOf(released)).toEqual(released.map((path) => `${path} 200`));
  expect(await statusesOf(unknown)).toEqual(unknown.map((path) => `${path} 404`));
});
