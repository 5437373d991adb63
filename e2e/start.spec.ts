import { join } from "node:path";
import { freePort } from "../packages/db/src/testing/postgres-server";
import { Facilitator } from "./support/facilitator";
import { launch } from "./support/server";
import { expect, test } from "./support/test";
import { open, Person } from "./support/words";

test("the server says where it is and where its data is, and reports its health", async ({ server }) => {
  expect(server.printed.out).toContain(server.secureUrl);
  expect(server.printed.out).toContain(server.dataDir);
  expect(await (await fetch(`${server.secureUrl}/api/health`)).text()).toBe(
    '{"ok":true,"database":"embedded"}',
  );
});

test("what stops it from starting is said in one line, with a non-zero exit", async ({ server }) => {
  const [PORT, closed] = [String(await freePort()), await freePort()];
  for (const [settings, line] of [
    [{ PORT: String(server.port) }, /^Port \d+ is in use/],
    [{ PORT: "eighty" }, /^PORT must be/],
    [{ PORT }, /^The data folder .* is in use/],
    [
      { PORT, DATABASE_URL: `postgresql://me:hunter2@127.0.0.1:${closed}/night` },
      /^Cannot use the database at 127(?!.*hunter2)/,
    ],
  ] as const) {
    const { child, printed } = await launch({ DATA_DIR: server.dataDir, ...settings });
    expect(printed.errors.trimEnd().split("\n")).toEqual([expect.stringMatching(line)]);
    expect(child.exitCode).toBe(1);
  }
});

test("options come before settings, and a mistake in one is said in one line", async ({ server }) => {
  const settings = { PORT: String(await freePort()), DATA_DIR: join(server.dataDir, "unused") };
  for (const [args, line] of [
    [["--port", String(server.port)], /^Port \d+ is in use/],
    [["--port=80a"], /^--port must be a whole number/],
    [["--port", "--open"], /^--port needs a number/],
    [["--prot", "80"], /^There is no option --prot/],
    [["--data-dir", join(server.dataDir, "lock", "below")], /^Cannot write to the data folder/],
  ] as const) {
    const { child, printed } = await launch(settings, [...args]);
    expect([child.exitCode, ...printed.errors.trimEnd().split("\n")]).toEqual([
      1,
      expect.stringMatching(line),
    ]);
  }
});

test("the host link restores the same identity at another address", async ({ page, server, newDevice }) => {
  const link = server.printed.out.match(/\/host#\S+/)?.[0];
  const table = new Facilitator(page);
  await table.setUp(["Host", "Link", "Test"]);
  await table.start();
  await expect(table.button("companion.sync.synced")).toBeVisible();
  await page.goto(link);
  await page.waitForURL("/");

  const nextNight = await newDevice({ baseURL: `http://moved.test:${server.port}` });
  await nextNight.goto(link.slice(0, -2));
  await expect(nextNight.getByRole("heading")).toHaveText("The host link did not work");
  await nextNight.goto(link);
  await nextNight.getByRole("link", { name: /Host, Link, Test/ }).click();
  const moved = new Facilitator(nextNight);
  await moved.press("companion.takeOver.action");
  await moved.at("roles.headline");
});

test("the app can be installed", async ({ playwright, server }) => {
  // The headless shell installs nothing, and finds no fault with any page.
  const browser = await playwright.chromium.launch({ executablePath: process.env.CHROME_PATH });
  try {
    const page = await browser.newPage();
    await open(page, server.secureUrl);
    await page.locator("html[data-offline-ready]").waitFor({ state: "attached" });
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual(["in-incognito"]);
  } finally {
    await browser.close();
  }
});

test("the language follows the browser, and a switch is remembered", async ({ newDevice }) => {
  const page = await newDevice({ locale: "ko-KR" });
  await open(page, "/");
  await expect(page).toHaveTitle("밤지기");
  await page.getByRole("button", { name: "English" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Nobody sits out tonight.");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

test("a QR code never says localhost, and the link can be copied on plain HTTP", async ({ page, server }) => {
  const visitor = new Person(page);
  await open(page, server.secureUrl);
  await visitor.press("home.phones.title");
  await expect(visitor.dialog).toContainText("No phone can reach this server");
  await open(page, "/");
  await visitor.press("home.phones.title");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(`${server.plainUrl}/`);
  await visitor.dialog.getByText("It does not open on a phone").click();
  await expect(visitor.dialog.getByText(/firewall/)).toBeVisible();
  await visitor.press("common.copy");
  await expect(visitor.button("common.copied")).toBeVisible();
});

test("Enter while composing Hangul adds one player and leaves the box empty", async ({ page }) => {
  await open(page, "/last-night/narrator");
  const box = page.getByRole("textbox", { name: "Name" });
  await box.focus();
  const input = await page.context().newCDPSession(page);
  await input.send("Input.insertText", { text: "민" });
  await input.send("Input.imeSetComposition", { text: "수", selectionStart: 1, selectionEnd: 1 });
  // One press, as a Korean keyboard reports it: a key for the composer, the syllable, then Enter itself.
  await input.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await input.send("Input.insertText", { text: "수" });
  await page.keyboard.press("Enter");
  await expect(page.getByRole("list", { name: "Seat order" }).getByRole("listitem")).toHaveText(["1민수"]);
  await expect(box).toHaveValue("");
  await expect(new Person(page).alert).toHaveCount(0);
});

for (const [paper, size] of [
  ["a4", /MediaBox \[0 0 59[45]\.\d+ 84[12]\.\d+\]/],
  ["letter", /MediaBox \[0 0 612 792\]/],
] as const) {
  test(`the cards print on ${paper}, a sheet to a page`, async ({ page }) => {
    await open(page, `/last-night/print?paper=${paper}`);
    await expect(
      page.getByRole("img", { name: /^(Evidence|Kill card|Police|Culprit|Witness|Point card)/ }),
    ).toHaveCount(31);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    expect(pdf).toMatch(size);
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(await page.locator("[data-sheet]").count());
  });
}

test("a first visit to a table ends in our own fonts, a rare syllable of a name included", async ({
  newDevice,
}) => {
  const first = new Facilitator(await newDevice({ locale: "ko-KR" }), "ko");
  await first.setUp(["똠방", "지영", "하늘"]);
  await first.start();
  const { page } = first;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.setCacheDisabled", { cacheDisabled: true });
  await page.reload();
  await first.at("roles.headline");
  const loaded = () =>
    page.evaluate(() =>
      [...document.fonts].flatMap(({ family, status }) => (status === "loaded" ? family : [])),
    );
  await expect
    .poll(loaded)
    .toEqual(expect.arrayContaining(["Nightkeeper Text", "Nightkeeper Title", "Pretendard Variable"]));
  await expect(first.headline).toHaveCSS("font-family", /^"Nightkeeper Title"/);
});
