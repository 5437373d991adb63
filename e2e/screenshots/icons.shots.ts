import { readFileSync } from "node:fs";
import { test } from "@playwright/test";

const logo = readFileSync("apps/web/app/icon.svg", "base64");

// The logo stays inside the circle that Android may cut an icon to.
for (const [size, path] of [
  [180, "app/apple-icon.png"],
  [192, "public/app-icon-192.png"],
  [512, "public/app-icon-512.png"],
] as const) {
  test(`app icon at ${size}`, async ({ page }) => {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(
      `<body style="margin:0;background:#150f0b"><img src="data:image/svg+xml;base64,${logo}" style="width:76%;margin:12%;display:block">`,
    );
    await page.screenshot({ path: `apps/web/${path}` });
  });
}
