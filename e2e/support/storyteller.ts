import { expect, type Locator } from "@playwright/test";
import { Person, tap } from "./words";

/** A host who runs, writes and records scripts. */
export class Storyteller extends Person {
  named(name: string, within: Locator = this.page.locator("body")) {
    return within.getByRole("button", { name, exact: true });
  }

  pick(name: string, within?: Locator) {
    return tap(this.named(name, within));
  }

  box(key: string, within: Locator = this.page.locator("body")) {
    return within.getByRole("textbox", { name: this.t(key), exact: true });
  }

  get caption() {
    return this.page.locator("[data-caption]");
  }

  async choosePlayers(players: number) {
    await this.pick(String(players), this.group("scripts.setup.players"));
  }

  /** Runs the page's clock through a night, and gives each caption that was shown. */
  async hearNight() {
    const dark = this.page.locator("[data-eyes-closed]");
    await dark.waitFor();
    const captions: string[] = [];
    for (;;) {
      const caption = await this.page.evaluate(
        () => document.querySelector("[data-eyes-closed] h1")?.textContent,
      );
      if (caption === undefined) return captions;
      if (caption !== captions.at(-1)) captions.push(caption);
      await this.page.clock.runFor(1000);
    }
  }

  async skipNight() {
    const dark = this.page.locator("[data-eyes-closed]");
    await dark.waitFor();
    while (await dark.count())
      await this.page.evaluate((name) => {
        [...document.querySelectorAll("[data-eyes-closed] button")]
          .find((each) => each.textContent === name)
          ?.click();
      }, this.t("narrator.skip"));
  }

  /** Holds the dealt card, and gives the role's name on it. */
  async holdCard(whileHeld?: () => Promise<void>) {
    const card = this.page.getByRole("button", { name: this.t("scripts.deal.hold") });
    await card.focus();
    await this.page.keyboard.down(" ");
    const role = await this.page.locator("[data-role] .font-title").textContent();
    await whileHeld?.();
    await this.page.keyboard.up(" ");
    await expect(this.page.locator("[data-role]")).toHaveCount(0);
    return role;
  }

  async addRole(name: string, side: string) {
    await this.press("editor.role.add");
    await this.box("editor.role.name").fill(name);
    await this.pick(side, this.dialog);
    await this.press("editor.role.wake");
  }

  closeSheet() {
    return this.press("editor.done", undefined, this.dialog);
  }

  openMenu(name: string) {
    return this.press("scripts.menu.open", { name });
  }

  async screenCode() {
    await this.press("plays.pad.screen");
    const code = await this.dialog.locator("[data-code]").textContent();
    await this.press("common.close");
    return code;
  }

  /** Needs `fakeMicrophone`. */
  async record() {
    await this.press("recorder.record");
    await this.button("recorder.stop").waitFor();
    await this.page.waitForFunction(() => window.hasSpoken);
    await this.press("recorder.stop");
    await this.button("recorder.keep").waitFor();
  }
}
