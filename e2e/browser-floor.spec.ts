import { readdirSync, readFileSync } from "node:fs";
import { NEW_ENOUGH } from "../apps/web/device/browser-floor";
import { ARRAY_METHODS } from "../apps/web/device/polyfills";
import { FLOOR, has, MDN } from "./support/floor/compatibility";
import { tooNewInScript } from "./support/floor/scripts";
import { tooNewInStyles } from "./support/floor/styles";
import { expect, test } from "./support/test";
import { open, Person } from "./support/words";

const built = (file: string) => readFileSync(`apps/web/.next/${file}`, "utf8");

const IN_PAGES = {
  ...Object.fromEntries(Object.keys(ARRAY_METHODS).map((name) => [`.${name}()`, "our polyfill"])),
  "URL.canParse": "Next's polyfill",
  "navigator.share": "offered only where `canShare` says yes, beside a download",
  ".command()": "a live table's own method",
  ".number()": "the translation library's own method",
  ".startViewTransition()": "React tries it, and goes on without",
};
const IN_WORKER = { ".handle()": "Serwist's own method" };
const IN_STYLES = {
  "@property": "Tailwind also sets the first values by a plain rule",
  "text-wrap": "headings wrap less evenly",
  "font-family: ui-monospace": "the list of fonts goes on",
  "cursor: pointer": "for a mouse",
  resize: "for a mouse",
  "-webkit-tap-highlight-color": "for a touch screen",
  "-webkit-touch-callout": "for iOS",
  "-webkit-text-size-adjust": "for a phone",
};

// Reading the build needs no server or browser.
const reading = test.extend({ baseURL: undefined });

reading("the built code needs nothing that the oldest browsers lack", () => {
  // Those are for browsers that have no modules, and no other loads them.
  const { polyfillFiles } = JSON.parse(built("build-manifest.json"));
  const files = readdirSync("apps/web/.next/static", { recursive: true })
    .map((file) => `static/${file.replaceAll("\\", "/")}`)
    .filter((file) => !polyfillFiles.includes(file));
  const check = (files: string[], tooNewIn, withFallback: object) => {
    expect(files).not.toEqual([]);
    return files.flatMap((file) =>
      tooNewIn(built(file)).flatMap((feature) => (feature in withFallback ? [] : `${file}: ${feature}`)),
    );
  };
  const ending = (suffix: string) => files.filter((file) => file.endsWith(suffix));
  expect([
    ...check(ending(".js"), tooNewInScript, IN_PAGES),
    ...check(["server/app/serwist/sw.js.body"], tooNewInScript, IN_WORKER),
    ...check(ending(".css"), tooNewInStyles, IN_STYLES),
  ]).toEqual([]);
});

reading("the check finds what is planted, unless it has a fallback", () => {
  const syntax = [expect.stringMatching(/^syntax/)];
  for (const [code, found] of [
    ["a.toReversed()", [".toReversed()"]],
    ["a.union(b)", [".union()"]],
    ["a.showPopover()", [".showPopover()"]],
    ["Object.groupBy(a, b)", ["Object.groupBy"]],
    ["globalThis.Promise.withResolvers()", ["Promise.withResolvers"]],
    ["AbortSignal.any([a])", ["AbortSignal.any"]],
    ["Array.fromAsync(a)", ["Array.fromAsync"]],
    ["new Intl.DurationFormat()", ["Intl.DurationFormat"]],
    ["requestIdleCallback(a)", ["requestIdleCallback"]],
    ["navigator.vibrate(1)", ["navigator.vibrate"]],
    ["a.values().filter(b)", ["Iterator.filter"]],
    ["/[a--b]/v", syntax],
    ["/(?i:a)/", syntax],
    ["{ using a = b }", syntax],
    ["[() => typeof Object.groupBy, () => Object.groupBy(a, b)]", ["Object.groupBy"]],
    ["Object.groupBy ? Object.groupBy(a, b) : c", []],
    ["navigator.vibrate?.(1)", []],
    ["Object.values(a).filter(b).findLast(c); AbortSignal.timeout(1); class A { static {} }", []],
  ])
    expect.soft(tooNewInScript(code), code).toEqual(found);
  for (const [css, found] of [
    ["a{color:oklch(0.5 0.1 20)}", ["oklch()"]],
    ["a{color:color-mix(in oklab,red,blue)}", ["color-mix()"]],
    ["a{color:rgb(from red r g b)}", ["relative colour"]],
    ["a{--position:to top in oklab}", ["gradient in a colour space"]],
    ["a{height:1lh}", ["lh"]],
    ["a{grid-template-columns:subgrid}", ["grid-template-columns: subgrid"]],
    ["a{backdrop-filter:none}", ["backdrop-filter"]],
    ["a{& b{top:0}}", ["nesting"]],
    ["a:popover-open{top:0}", [":popover-open"]],
    ["@starting-style{a{top:0}}", ["@starting-style"]],
    ["a{color:red;color:oklch(var(--a))}", ["oklch()"]],
    ["a{color:red;color:oklch(0.5 0.1 20)}", []],
    ["a{-webkit-backdrop-filter:none;backdrop-filter:none}", []],
    ["@supports (height:1lh){a{height:1lh}}", []],
    ["@layer a{a:has(b):is([open],:open){height:1dvh}}", []],
  ])
    expect.soft(tooNewInStyles(css), css).toEqual(found);
});

reading("the advice is for the versions below the floor, and for no others", () => {
  const passes = (browser) => {
    const terms = NEW_ENOUGH.replace(/\(([\w-]+): (\w+)\)/g, (_, property, value) => {
      const { properties, types } = MDN.css;
      const feature = value.endsWith("dvh")
        ? types.length.viewport_percentage_units_dynamic
        : properties[property];
      return String(has(browser, feature));
    });
    return new Function(`return ${terms.replaceAll(" and ", "&&").replaceAll(" or ", "||")}`)();
  };
  for (const { name, version } of FLOOR) {
    const versions = Object.keys(MDN.browsers[name.replace("ios_saf", "safari_ios")].releases).sort((a, b) =>
      a.localeCompare(b, "en", { numeric: true }),
    );
    expect(
      versions.filter((version) => passes({ name, version })),
      name,
    ).toEqual(versions.slice(versions.indexOf(version)));
  }
});

test("a browser without the newer array methods is given ones that do the same", async ({ page }) => {
  const answers = () => {
    const list = Object.freeze([10, 9, 2]);
    return [
      () => list.toReversed(),
      () => list.toSorted(),
      () => list.toSorted((a, b) => a - b),
      () => list.toSpliced(1),
      () => list.toSpliced(1, 1, 7, 8),
      ...[0, -1, 3, -4].map((index) => () => list.with(index, 5)),
      () => Object.keys(Array.prototype),
    ].map((call) => {
      try {
        return call();
      } catch (error) {
        return error.name;
      }
    });
  };
  const native = await page.evaluate(answers);
  await page.addInitScript((names) => {
    for (const name of names) delete Array.prototype[name];
  }, Object.keys(ARRAY_METHODS));
  await open(page, "/");
  expect(await page.evaluate(answers)).toEqual(native);
  await expect(page.getByText("This browser is too old")).toBeHidden();
});

for (const [locale, scripts] of [
  ["en", true],
  ["ko", false],
] as const)
  test(`an older browser is told what to do: ${locale}, ${scripts ? "with" : "without"} the app's files`, async ({
    browser,
    server,
  }) => {
    const page = await browser.newPage({ locale, javaScriptEnabled: scripts });
    // To an older browser, `dvh` is a unit that it has never heard of.
    await page.route(/\/join$|\.js$|\.css$/, async (route) => {
      if (!scripts && !route.request().isNavigationRequest()) return route.abort();
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll("1dvh", "1new") });
    });
    const stopped = scripts && page.waitForEvent("pageerror", ({ message }) => message.includes("too old"));
    await page.goto(`${server.secureUrl}/join`);
    await stopped;
    const { t, headline } = new Person(page, locale);
    await expect(headline).toHaveText(t("oldBrowser.title"));
    for (const advice of ["iOS 16.4", "Chrome", "HDMI"])
      await expect(page.getByText(advice)).toBeInViewport();
    await expect(page.getByRole("main")).toHaveCount(0);
    await expect(page.locator("html[data-ready]")).toHaveCount(0);
    await page.close();
  });
