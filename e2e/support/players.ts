import { expect } from "./test";
import { open, Person, tap } from "./words";

/** Someone at a live table. */
export class Player extends Person {
  get nameBox() {
    return this.page.getByRole("textbox", { name: this.t("live.yourName") });
  }

  /** Resolves to the table's code. */
  async host(game: string, name: string | null, way = name ? "online" : "screen") {
    await open(this.page, `/${game}/live`);
    await tap(this.page.getByRole("button", { name: this.t(`live.open.ways.${way}`) }));
    if (name) await this.nameBox.fill(name);
    await this.press("live.open.action");
    return (await this.page.locator("[data-code]").textContent()) as string;
  }

  async join(code: string, name: string) {
    await open(this.page, `/join/${code}`);
    await this.nameBox.fill(name);
    await this.nameBox.press("Enter");
    await this.press("live.lobby.ready");
  }

  unfold(title: string) {
    return tap(this.page.locator("summary").filter({ hasText: title }));
  }

  /** The box follows the server, so it is ticked only once that has answered. */
  async option(key: string) {
    await this.toggle(key);
    await expect(this.page.getByRole("checkbox", { name: this.t(key) })).toBeChecked();
  }

  async noTimer() {
    await this.unfold(this.t("live.settings.title"));
    await this.press("live.settings.timers.none");
    await expect(this.button("live.settings.timers.none")).toHaveAttribute("aria-pressed", "true");
  }

  async addBots(count: number) {
    const seats = this.page.getByRole("list", { name: this.t("live.members.title") }).getByRole("listitem");
    await this.group("live.lobby.addBot").waitFor({ state: "attached" });
    for (let added = 0; added < count; added++) {
      const before = await seats.count();
      await tap(this.group("live.lobby.addBot").getByRole("button").first());
      await expect(seats).toHaveCount(before + 1);
    }
  }

  /** Whether or not a change of settings has taken back someone's "ready". */
  start() {
    return tap(
      this.page.getByRole("button", { name: new RegExp(`^${this.t("live.lobby.start")}( \\(.*\\))?$`) }),
    );
  }

  async say(text: string) {
    await tap(this.page.getByRole("button", { name: this.t("live.chat.title") }));
    await this.dialog.getByRole("textbox").fill(text);
    await this.dialog.getByRole("textbox").press("Enter");
    await expect(this.dialog.getByRole("log")).toContainText(text);
    await this.press("common.close");
  }
}

export class Detective extends Player {
  at(step: string) {
    return expect(this.headline).toHaveText(this.t(`lastNightLive.steps.${step}`), { timeout: 45_000 });
  }

  /** Holds a secret open, and gives the names of the cards that show. */
  async peek(label: string, meanwhile = async () => {}) {
    const cover = this.page.getByRole("button", { name: this.t(label) });
    await cover.focus();
    await this.page.keyboard.down("Enter");
    const cards = await cover.getByRole("img").evaluateAll((all) => all.map((card) => card.ariaLabel));
    await meanwhile();
    await this.page.keyboard.up("Enter");
    return cards;
  }

  get hand() {
    return this.page.locator("[data-hand]");
  }

  keepBoth() {
    return this.press("lastNightLive.draft.action", { count: 0 });
  }

  async place() {
    await tap(this.hand.first());
    await this.press("lastNightLive.place.action");
  }

  tapSeat(name: string) {
    return tap(this.page.locator("main button[aria-pressed]").filter({ hasText: name }));
  }
}

export class Innkeeper extends Player {
  get result() {
    return this.page.getByRole("list", { name: this.t("common.standings") });
  }

  async skipMorning() {
    // It also leaves by itself, so a click could wait for a button that has gone.
    await this.button("bloodyInnLive.morning.skip").evaluateAll((buttons) => buttons[0]?.click());
  }

  get isAsked() {
    return this.button("bloodyInnLive.choices.pass").isVisible();
  }

  async pass() {
    await this.press("bloodyInnLive.choices.pass");
    await expect(this.button("bloodyInnLive.choices.pass")).toHaveCount(0);
  }

  /** Opens a match over days with a rival, in which it is the rival's turn. Resolves to its address. */
  async challenge(rival: Innkeeper, names: string[]) {
    await rival.join(await this.host("bloody-inn", names[0], "days"), names[1]);
    await this.start();
    for (const { page } of [this, rival]) await page.getByRole("timer").waitFor();
    if (await this.isAsked) await this.pass();
    await rival.button("bloodyInnLive.choices.pass").waitFor();
    return this.page.url();
  }

  /** Presses whatever gets the game over quickest. The page does it itself, as a whole game is a hundred taps. */
  async passToTheEnd(until = "common.rematch") {
    const labels = ["lodgeRest", "pass", "endNight", "dismiss", "anyway"].map((key) =>
      this.t(`bloodyInnLive.choices.${key}`),
    );
    labels.push(this.t("bloodyInnLive.morning.skip"));
    const presser = await this.page.evaluate(
      (labels) =>
        setInterval(
          () =>
            [...document.querySelectorAll("button")]
              .findLast((button) => labels.includes(button.textContent || button.ariaLabel))
              ?.click(),
          70,
        ),
      labels,
    );
    await this.button(until).filter({ hasText: /./ }).waitFor({ timeout: 120_000 });
    await this.page.evaluate((presser) => clearInterval(presser), presser);
  }

  /** Tries a card for a verb, and says whether that could be done. */
  async use(card, verb: string) {
    if ((await card.count()) === 0) return false;
    await tap(card.first());
    await this.dialog.waitFor();
    const choice = this.dialog.locator(`[data-verb=${verb}]`);
    if (await choice.count()) {
      if ((await choice.getAttribute("aria-disabled")) === "true")
        return this.press("common.close").then(() => false);
      await choice.click();
    }
    await this.dialog.locator("[data-confirm]").click();
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
    return true;
  }
}
