import { test } from "../support/test";
import { TOURS } from "../tours";
import { SIZES, TOUR_NAMES } from "../tours/tour";

for (const [tourName, tour] of Object.entries(TOURS)) {
  for (const [locale, names] of Object.entries(TOUR_NAMES)) {
    test(`${tourName} in ${locale}`, async ({ newDevice }) => {
      let count = 0;
      await tour({
        locale,
        names,
        newDevice: (options) => newDevice({ locale, ...options }),
        async see(page, name) {
          const file = `${tourName}-${String(++count).padStart(2, "0")}-${name}.png`;
          for (const size of ["tv", "tablet", "phone"] as const) {
            await page.setViewportSize(SIZES[size]);
            await page.evaluate(() => document.fonts.ready);
            const fullPage = size === "phone" && (await page.getByRole("dialog").count()) === 0;
            await page.screenshot({ path: `screenshots/${locale}/${size}/${file}`, fullPage });
          }
        },
      });
    });
  }
}
