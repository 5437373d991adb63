import { SHOWS } from "../show";
import { LONGEST_NAMES } from "../show/room";
import { settle } from "../show/sofa";
import { test } from "../support/test";
import { TOUR_NAMES } from "../tours/tour";

/** Usual names in English, and the longest in Korean. */
const NAMES = { en: TOUR_NAMES.en, ko: LONGEST_NAMES };

for (const [showName, show] of Object.entries(SHOWS))
  for (const [locale, names] of Object.entries(NAMES))
    test(`the ${showName} show in ${locale}`, async ({ newDevice }) => {
      const counts = { tv: 0, phone: 0 };
      await show({
        newDevice,
        names,
        audience: [
          { locale, kind: "tv" },
          { locale, kind: "phone" },
        ],
        async see({ page, kind }, moment) {
          await page.evaluate(() => document.fonts.ready);
          await settle(page);
          const file = `show-${showName}-${String(++counts[kind]).padStart(2, "0")}-${moment}.png`;
          await page.screenshot({ path: `screenshots/${locale}/${kind}/${file}` });
        },
      });
    });
