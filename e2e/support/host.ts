import { Member } from "./member";
import { expect } from "./test";
import { tap } from "./words";

/** Someone who keeps a night of any games. It counts its taps. */
export class Host extends Member {
  taps = 0;

  text(key: string, values?: Record<string, string | number>) {
    return this.page.getByLabel(this.t(key, values), { exact: true });
  }

  async follow(name: string) {
    this.taps++;
    await tap(this.page.getByRole("link", { name }).filter({ visible: true }).first());
  }

  async pick(name: string) {
    this.taps++;
    await tap(this.page.getByRole("button", { name, exact: true }));
  }

  async addPeople(names: string[]) {
    await this.text("plays.people.name").fill(names.join(", "));
    await this.text("plays.people.name").press("Enter");
  }

  async newGame(name: string, wonBy: string) {
    await this.text("plays.game.name").fill(name);
    await this.text("plays.game.name").press("Enter");
    await tap(this.button(`plays.wonBy.${wonBy}`).first());
  }

  /** Types on the screen's own keys, from the first cell on. Each score ends with Next. */
  async keyIn(scores: string[], from = 0) {
    await tap(this.page.locator("[data-score-field]").nth(from));
    const keypad = this.group("plays.keypad.title");
    const labels = scores.flatMap((score) => [...score.replaceAll("-", "−"), this.t("plays.keypad.next")]);
    for (const label of labels)
      await keypad.getByRole("button", { name: label, exact: true }).dispatchEvent("click");
  }

  get totals() {
    return this.page.locator("[data-total]");
  }

  async save() {
    this.taps++;
    await tap(this.page.getByRole("button", { name: new RegExp(`^${this.t("plays.save")}`) }));
  }

  get played() {
    return this.page.getByRole("list", { name: this.t("night.matches") }).getByRole("listitem");
  }

  async chooseFiles(files: Record<string, string | Buffer>) {
    await this.press("history.transfer.title");
    await this.dialog.locator("input[type=file]").setInputFiles(
      Object.entries(files).map(([name, text]) => ({
        name,
        mimeType: "application/octet-stream",
        buffer: Buffer.from(text),
      })),
    );
    await this.button("history.transfer.confirm").waitFor();
  }

  /** Waits for the night's picture to have been drawn. */
  async picture() {
    const image = this.page.getByRole("img", { name: this.t("night.picture.alt") });
    await expect.poll(() => image.evaluate((element) => element.complete && element.naturalWidth)).toBe(1080);
    return image;
  }
}
