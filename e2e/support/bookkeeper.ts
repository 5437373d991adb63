import { expect } from "./test";
import { open, Person, tap } from "./words";

/** Whoever keeps the Bloody Inn ledger. */
export class Bookkeeper extends Person {
  async setUp(names: string[], ruleSet = "published") {
    await open(this.page, "/bloody-inn/ledger");
    await this.seat(names);
    await tap(this.page.getByRole("button", { name: this.t(`bloodyInn.ruleSets.${ruleSet}.name`) }));
    if (names.length > 1)
      await tap(this.group("bloodyInn.firstPlayer").getByRole("button", { name: names[0] }));
  }

  /** The way that follows turns, kills and annexes. */
  async setUpGuided(names: string[], ruleSet = "published") {
    await this.setUp(names, ruleSet);
    await this.page.getByRole("checkbox", { name: this.t("ledger.followTurns") }).check();
  }

  async start() {
    await this.press("ledger.setup.start");
    await this.players.waitFor();
  }

  get players() {
    return this.page.getByRole("list", { name: this.t("ledger.players") });
  }

  totalsAre(...totals: number[]) {
    return expect(this.page.locator("[data-total]")).toHaveText(totals.map((total) => `${total}F`));
  }

  choose(name: string) {
    return tap(this.players.getByRole("button").filter({ hasText: name }));
  }

  /** Taps a verb in a player's row, or on their own phone. */
  verbOf(name: string, verb: string) {
    return this.press(`ledger.verbs.${verb}`, {}, this.group("ledger.entriesFor", { name }));
  }

  async verbs(...verbs: string[]) {
    for (const verb of verbs) await this.press(`ledger.verbs.${verb}`);
  }

  /** Taps a button of the open sheet by how its name starts, and waits for the sheet to take it. */
  async pick(name: string | RegExp) {
    await this.answer(name);
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
  }

  async bury(pocket: number, owner?: string) {
    await this.verbs("bury");
    if (owner) await tap(this.dialog.getByRole("button", { name: owner, exact: true }));
    await this.pick(new RegExp(`^${pocket}F`));
  }

  async build(card: string) {
    await this.verbs("build");
    await this.pick(this.t(`bloodyInn.annexes.${card}`));
  }

  async launder(count: number) {
    await this.verbs("launder");
    await this.pick(this.t(`bloodyInn.exchange.${count > 0 ? "buy" : "cash"}`, { count: Math.abs(count) }));
  }

  step(label: string, by: number, within = this.dialog) {
    return within
      .getByRole("button", { name: this.t(by > 0 ? "common.more" : "common.less", { label }), exact: true })
      .click({ clickCount: Math.abs(by) });
  }

  async morning(answer?: () => Promise<unknown>) {
    await this.press("ledger.toMorning");
    await answer?.();
    await this.pick(this.t("ledger.morning.confirm"));
  }

  /** Opens a line's correction, with the ledger's sheet open or not. */
  async amend(line: number) {
    if ((await this.page.getByRole("dialog").count()) === 0) await this.press("ledger.title");
    await this.press("ledger.amend.title", { line });
  }

  /** Taps a button of the open sheet by how its name starts. */
  answer(name: string | RegExp) {
    return tap(this.dialog.getByRole("button", { name }).first());
  }

  async stop() {
    await this.press("common.menu");
    await this.press("companion.stop.action");
    await this.button("ledger.showScores").waitFor();
  }

  /** The address that the table's QR code holds, once the server has given it one. */
  async followLink() {
    await this.button("companion.sync.synced").waitFor();
    const key = await this.page.evaluate(
      () =>
        new Promise((resolve) => {
          indexedDB.open("nightkeeper").onsuccess = ({ target }) => {
            target.result.transaction("companion-tables").objectStore("companion-tables").getAll().onsuccess =
              (read) => resolve(read.target.result[0].keys.follow);
          };
        }),
    );
    return `/bloody-inn/follow?key=${key}`;
  }

  /** The history's page of the table that is on show. */
  get matchLink() {
    return `/history/${new URL(this.page.url()).searchParams.get("table")}`;
  }

  async scores() {
    await this.press("ledger.showScores");
    return this.standings();
  }

  async standings() {
    await this.page.getByRole("link", { name: this.t("common.titles.tonight") }).waitFor();
    const rows = await this.page
      .getByRole("list", { name: this.t("common.standings") })
      .getByRole("listitem")
      .allInnerTexts();
    return rows.map((row) => row.split("\n").filter(Boolean)).map((row) => `${row[1]} ${row.at(-1)}`);
  }
}
