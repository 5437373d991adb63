import { expect, test } from "./support/test";
import { open } from "./support/words";

test("the home page leads to the credits, and those to each licence", async ({ page, request, server }) => {
  await open(page, "/");
  await page.getByRole("link", { name: "Credits and licences" }).click();
  await expect(page.getByText(/Icons made by Lorc, Delapouite/)).toBeVisible();
  await expect(page.getByRole("link", { name: "CC BY 3.0" })).toHaveAttribute("href", /licenses\/by\/3\.0/);
  await expect(page.getByText("Nicolas Robert")).toBeVisible();
  for (const [work, licence] of [
    ["Pretendard", /Kil Hyung-jin.*Reserved Font Name.*PERMISSION & CONDITIONS/s],
    ["Gowun Batang", /Gowun Batang Project Authors.*PERMISSION & CONDITIONS/s],
    ["IM Fell English", /Igino Marini.*Reserved Font Name.*PERMISSION & CONDITIONS/s],
    ["Lucide", /ISC License.*Cole Bemis/s],
  ]) {
    const link = page.getByRole("listitem").filter({ hasText: work }).getByRole("link").last();
    const answer = await request.get(server.secureUrl + (await link.getAttribute("href")));
    expect(await answer.text()).toMatch(licence);
  }
});

test("the browser takes every cut font", async ({ page }) => {
  await open(page, "/credits");
  const loaded = await page.evaluate(() =>
    Promise.all(
      [...document.fonts]
        .filter(({ family }) => family.includes("Nightkeeper"))
        .map(async (face) => (await face.load()).status),
    ),
  );
  expect(new Set(loaded)).toEqual(new Set(["loaded"]));
});
