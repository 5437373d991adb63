import { Detective, Innkeeper } from "../support/players";
import { expect, test } from "../support/test";
import { open } from "../support/words";
import { SIZES, TOUR_NAMES } from "../tours/tour";

for (const [locale, names] of Object.entries(TOUR_NAMES)) {
  test(`the README's picture in ${locale}`, async ({ newDevice }) => {
    const [tv, phone] = await Promise.all([
      newDevice({ locale, viewport: SIZES.tv }),
      newDevice({ locale, deviceScaleFactor: 2 }),
    ]);
    const [innkeeper, detective] = [new Innkeeper(tv, locale), new Detective(phone, locale)];
    await innkeeper.host("bloody-inn", null);
    await innkeeper.addBots(4);
    await innkeeper.start();
    await phone.addInitScript(
      (name) => localStorage.setItem("nightkeeper.player", JSON.stringify({ name })),
      names[2],
    );
    await open(phone, "/last-night/live?bots");
    await detective.at("draft");
    await detective.keepBoth();
    await detective.at("testimony");
    await expect(phone.getByRole("img", { name: detective.t("lastNightLive.deciding") })).toHaveCount(1);
    await expect(tv.getByText(innkeeper.t("bloodyInn.progress", { season: 1, day: 4 }))).toBeVisible({
      timeout: 150_000,
    });
    await innkeeper.skipMorning();
    await expect(innkeeper.headline).toContainText("1/2");

    const [wide, narrow] = await Promise.all(
      [tv, phone].map(async (page) => (await page.screenshot()).toString("base64")),
    );
    const frame = "height:720px;border:6px solid #54402d;border-radius:20px";
    const sheet = await newDevice({ viewport: { width: 1720, height: 780 } });
    await sheet.setContent(`<body style="margin:0;height:100vh;display:flex;gap:24px;align-items:center;justify-content:center;background:#0b0806">
      ${[wide, narrow].map((image) => `<img style="${frame}" src="data:image/png;base64,${image}">`).join("")}`);
    await sheet.screenshot({ path: `docs/images/${locale}.jpg`, quality: 82 });
  });
}
