import { SHOWS } from "../show";
import { settle } from "../show/sofa";
import { test } from "../support/test";

const NAMES = {
  en: ["Ari", "Bo", "Charlotte", "Dan", "Eun", "Fay"],
  ko: ["아리", "지영", "하늘", "도윤", "서아", "민수"],
};
const TELEVISIONS = ["last-night tv clash", "last-night tv verdict", "inn tv late-night", "inn tv podium"];
const PHONE = "last-night phone marked";

for (const [locale, names] of Object.entries(NAMES)) {
  test(`the README's picture in ${locale}`, async ({ newDevice }) => {
    const images = new Map<string, string>();
    for (const game of ["last-night", "inn"])
      await SHOWS[game]({
        names,
        newDevice: (options) => newDevice({ deviceScaleFactor: options?.viewport ? 1 : 2, ...options }),
        audience: [
          { locale, kind: "tv" },
          { locale, kind: "phone" },
        ],
        async see({ page, kind }, moment) {
          const name = `${game} ${kind} ${moment}`;
          if (![...TELEVISIONS, PHONE].includes(name)) return;
          await settle(page);
          images.set(name, (await page.screenshot()).toString("base64"));
        },
      });

    const framed = (name: string, style: string) =>
      `<img style="${style};box-sizing:border-box;border:5px solid #54402d;border-radius:16px" src="data:image/png;base64,${images.get(name)}">`;
    const sheet = await newDevice({ viewport: { width: 2100, height: 960 } });
    await sheet.setContent(`<body style="margin:0;height:100vh;display:grid;grid:auto auto / auto auto auto;gap:18px;place-content:center;background:#0b0806">
      ${framed(PHONE, "height:922px;grid-area:1 / 3 / 3")}${TELEVISIONS.map((name) => framed(name, "height:452px")).join("")}`);
    await sheet.screenshot({ path: `docs/images/${locale}.jpg`, quality: 80 });
  });
}
