import { expect, type Locator, type Page } from "@playwright/test";
import { createTranslator } from "use-intl/core";
import { MESSAGES } from "../../apps/web/server/messages";

export type Words = (key: string, values?: Record<string, string | number>) => string;

/** The app's own messages, so that one driver works the screens in either language. */
function wordsOf(locale: string): Words {
  return createTranslator({
    locale,
    messages: MESSAGES[locale],
    onError(error) {
      throw error;
    },
  }) as Words;
}

/** Waits out the guard against double taps, which is quicker than Playwright's own retries. */
export async function tap(target: Locator) {
  await target.waitFor();
  await target
    .page()
    .evaluate(() => Promise.allSettled(document.body.getAnimations().map(({ finished }) => finished)));
  await target.click();
}

/** A person at one device. */
export class Person {
  readonly t: Words;

  constructor(
    readonly page: Page,
    locale = "en",
  ) {
    this.t = wordsOf(locale);
  }

  button(key: string, values?: Record<string, string | number>, within: Page | Locator = this.page) {
    return within.getByRole("button", { name: this.t(key, values), exact: true });
  }

  press(key: string, values?: Record<string, string | number>, within?: Locator) {
    return tap(this.button(key, values, within));
  }

  get dialog() {
    return this.page.getByRole("dialog").last();
  }

  get headline() {
    return this.page.getByRole("heading", { level: 1 });
  }

  get alert() {
    return this.page.locator("p[role=alert]");
  }

  group(key: string, values?: Record<string, string | number>) {
    return this.page.getByRole("group", { name: this.t(key, values), exact: true });
  }

  reads(text: string) {
    return expect(this.page.getByText(text).first()).toBeVisible();
  }

  toggle(key: string) {
    return tap(this.page.getByRole("checkbox", { name: this.t(key) }));
  }

  async seat(names: string[]) {
    const box = this.page.getByRole("textbox", { name: this.t("companion.seats.name"), exact: true });
    for (const name of names) {
      await box.fill(name);
      await box.press("Enter");
    }
  }

  /** The code by which phones and a television join a companion's table. */
  async shareCode() {
    await this.press("companion.share.title");
    const code = await this.dialog.locator("[data-code]").textContent();
    await this.press("common.close");
    return code;
  }

  async takeName(code: string, name: string) {
    await open(this.page, `/join/${code}`);
    await tap(this.page.getByRole("button", { name }));
    await this.button("common.menu").waitFor();
  }

  async mirror(code: string) {
    await open(this.page, "/join");
    await this.toggle("live.join.asScreen");
    await this.page.getByRole("textbox").fill(code);
    await this.press("live.join.action");
    await this.button("joined.voice.offer").waitFor();
  }

  /** The link that moves the table to another device. */
  async handOverLink() {
    await this.press("companion.sync.synced");
    const link = await this.dialog.getByRole("textbox").inputValue();
    await this.press("common.close");
    return link;
  }
}

/** Opens a page and waits until its scripts have taken it over. */
export async function open(page: Page, url: string) {
  await page.goto(url);
  await page.locator("html[data-ready]").waitFor({ state: "attached" });
}
