import type { Locator } from "@playwright/test";
import { violationsOn } from "./support/axe";
import { Detective, Innkeeper } from "./support/players";
import { expect, test } from "./support/test";
import { open } from "./support/words";
import { TOURS } from "./tours";
import { TOUR_NAMES } from "./tours/tour";

test("the check finds violations that come after it has been loaded", async ({ page }) => {
  await open(page, "/");
  expect(await violationsOn(page)).toEqual([]);
  await page.locator("main").evaluate((main) => {
    main.insertAdjacentHTML(
      "afterbegin",
      '<img src="data:,"><p style="color:#333;background:#222">Faint</p>',
    );
  });
  expect(await violationsOn(page)).toEqual([
    expect.stringMatching(/^color-contrast/),
    expect.stringMatching(/^image-alt/),
  ]);
});

for (const [tourName, tour] of Object.entries(TOURS)) {
  for (const [locale, names] of Object.entries(TOUR_NAMES)) {
    test(`${tourName} in ${locale} has no WCAG 2.2 AA violation, and no sideways scrolling on a phone`, async ({
      newDevice,
    }) => {
      const faults: string[] = [];
      await tour({
        locale,
        names,
        newDevice: (options) => newDevice({ locale, ...options }),
        async see(page, screen) {
          // After a link is followed, Next streams the title in behind the page.
          await expect(page).toHaveTitle(/./);
          // The buttons at the bottom float over a long page, so it is checked at its end, where they cover nothing.
          await page.evaluate(() =>
            Promise.allSettled(document.body.getAnimations().map(({ finished }) => finished)).then(() =>
              scrollTo(0, 1e6),
            ),
          );
          faults.push(...(await violationsOn(page)).map((violation) => `${screen}: ${violation}`));
          if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth))
            faults.push(`${screen}: scrolls sideways`);
        },
      });
      expect(faults).toEqual([]);
    });
  }
}

/** Tabs until the target has the focus, and presses Enter. */
async function reach(target: Locator) {
  const { keyboard } = target.page();
  await target.waitFor({ timeout: 45_000 });
  for (let tabs = 0; !(await target.evaluate((element) => element === document.activeElement)); tabs++) {
    expect(tabs).toBeLessThan(80);
    await keyboard.press("Tab");
  }
  await keyboard.press("Enter");
}

test("The Bloody Inn is played by keyboard, and each turn is announced", async ({ page }) => {
  const player = new Innkeeper(page);
  await open(page, "/");
  await reach(page.getByRole("link", { name: "Learn" }));
  await expect(page.locator("#announcer")).toHaveText(/^Your action 1.2.*Your turn$/);
  await reach(page.getByRole("button", { name: /^Peasant/ }).first());
  await reach(player.dialog.locator("[data-confirm]"));
  await expect(page.locator("#announcer")).toHaveText(/^Your action 2.2/);
  await reach(player.button("bloodyInnLive.choices.pass"));
  await reach(player.button("bloodyInnLive.choices.endNight"));
  await expect(page.getByText("Season 1 · Day 2")).toBeVisible();
});

test("Last Night is played by keyboard, and each step is announced", async ({ page }) => {
  const player = new Detective(page);
  let received = "";
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      received += payload;
    }),
  );
  await open(page, "/");
  await reach(page.getByRole("link", { name: "Play bots now" }).first());
  await expect(page.locator("#announcer")).toHaveText("A new case");
  await reach(player.hand.first());
  await expect(page.locator("#announcer")).toHaveText("The draft. Your turn");
  await reach(player.button("lastNightLive.draft.action", { count: 1 }));
  await reach(page.locator("[data-truth]"));
  await reach(player.hand.last());
  await reach(player.button("lastNightLive.place.action"));
  await expect(page.locator("#announcer")).toHaveText("The culprit’s move");
  await reach(player.button("lastNight.fields.void"));
  // The last tap can close the window at once, so the server's word is what shows that it counted.
  await expect.poll(() => received).toContain('"type":"tapped"');
  expect(received).toContain('"tapped":"void"');
});
