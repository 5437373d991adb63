import { expect } from "./test";
import { open, Person, tap } from "./words";

export const PASSWORD = "correct horse";

export const IN_KAKAOTALK = {
  userAgent: "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 KAKAOTALK 10.8.0",
};

/** Someone at the account and history pages. */
export class Member extends Person {
  field(key: string, values?: Record<string, number>) {
    return this.page.getByLabel(this.t(key, values), { exact: true });
  }

  /** On the account page. Resolves to the recovery code. */
  async signUp(name: string, meanwhile = async () => {}) {
    await this.field("account.name").fill(name);
    await this.field("account.password").fill(PASSWORD);
    await this.press("account.actions.signUp");
    const code = await this.page.locator("[data-recovery]").textContent();
    await meanwhile();
    await this.press("account.recovery.saved");
    await expect(this.page).not.toHaveURL(/\/account/);
    return code as string;
  }

  async signIn(name: string, password = PASSWORD) {
    await open(this.page, "/account");
    await this.press("account.modes.signIn");
    await this.field("account.name").fill(name);
    await this.field("account.password").fill(password);
    await this.press("account.actions.signIn");
  }

  get signedOut() {
    return this.page.getByRole("dialog", { name: this.t("common.signedOut.title") });
  }

  /** In the sheet that says "You were signed out". */
  async signInAgain(password = PASSWORD) {
    await this.field("common.signedOut.password").fill(password);
    await this.press("common.signedOut.action");
    await expect(this.signedOut).toHaveCount(0);
  }

  /** Ends the account's sessions as another device would, with no word to this page. */
  async endSessions() {
    await this.page.evaluate(() =>
      fetch("/api/trpc/account.signOutEverywhere", {
        method: "POST",
        headers: { "content-type": "application/json" },
      }),
    );
  }

  /** Taps "Open in another browser", and resolves to the address that KakaoTalk is asked to open. */
  async openOutside() {
    await this.page.evaluate(() => {
      window.asked = new Promise((resolve) =>
        navigation.addEventListener(
          "navigate",
          (event) => {
            event.preventDefault();
            resolve(event.destination.url);
          },
          { once: true },
        ),
      );
    });
    await this.press("common.inApp.openOutside");
    const asked = await this.page.evaluate(() => window.asked);
    expect(asked).toMatch(/^kakaotalk:\/\/web\/openExternal\?/);
    return new URL(asked).searchParams.get("url") as string;
  }

  async enter(game: string, scores: Record<string, string | number>, meanwhile = async () => {}) {
    await open(this.page, "/history");
    await this.press("history.enter.title");
    await this.press(`games.${game}.name`, {}, this.dialog);
    for (const [index, [name, score]] of Object.entries(scores).entries()) {
      await this.field("history.enter.name", { seat: index + 1 }).fill(name);
      await this.field("history.enter.scoreOf", { seat: index + 1 }).fill(String(score));
    }
    await meanwhile();
    await this.press("history.enter.save");
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
  }

  get matches() {
    return this.page.getByRole("main").getByRole("listitem").getByRole("link");
  }

  total(key: string) {
    return this.page
      .locator("dl > div")
      .filter({ hasText: this.t(`history.statistics.${key}`) })
      .locator("dd");
  }

  tab(name: string) {
    return tap(this.page.getByRole("link", { name: this.t(`history.tabs.${name}`), exact: true }));
  }
}
