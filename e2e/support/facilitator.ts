import { expect } from "@playwright/test";
import { open, Person, tap } from "./words";

export const NAMES = ["Ari", "Bo", "Cho", "Dan", "Eun"];

/** Works the Last Night narrator. The page's clock must be installed. */
export class Facilitator extends Person {
  async setUp(names = NAMES, origin = "") {
    await open(this.page, `${origin}/last-night/narrator`);
    await this.seat(names);
  }

  async start() {
    await this.press("lastNightCompanion.setup.start");
    await this.at("roles.headline");
  }

  at(step: string, values?: Record<string, string | number>) {
    return expect(this.headline).toHaveText(this.t(`lastNightCompanion.${step}`, values));
  }

  tapSeat(name: string) {
    return tap(
      this.page
        .locator("main button[aria-pressed]")
        .filter({ has: this.page.getByText(name, { exact: true }) }),
    );
  }

  async namePolice(name: string) {
    await this.tapSeat(name);
    await this.at("evidence.headline");
  }

  /** Keeps a step from going on by itself. */
  async pause() {
    await this.press("narrator.pause");
    await this.button("narrator.resume").waitFor();
  }

  get dark() {
    return this.page.locator("[data-eyes-closed]");
  }

  async closeEyes() {
    await this.press("lastNightCompanion.closeEyes");
    await this.dark.waitFor();
  }

  /** Runs the clock until a condition holds, in steps too short to pass over the next screen. */
  async passTimeUntil(condition: () => Promise<boolean>) {
    while (!(await condition())) await this.page.clock.runFor(2000);
  }

  untilEyesOpen() {
    return this.passTimeUntil(() => this.dark.isHidden());
  }

  async night() {
    await this.closeEyes();
    await this.untilEyesOpen();
  }

  /** From the draft to where eyes are about to close. */
  async testify() {
    await this.press("lastNightCompanion.draft.done");
    await this.press("lastNightCompanion.testimony.done");
    await this.at("culpritMove.headline");
  }

  count(killCards: number, field: string) {
    const name = `${this.t("lastNight.killCards", { count: killCards })}, ${this.t(`lastNight.fields.${field}`)}:`;
    return tap(this.page.getByRole("button", { name }));
  }

  async round(killCards: number, field: string) {
    await this.testify();
    await this.night();
    await this.count(killCards, field);
  }

  reveal(name: string, role: "witness" | "culprit") {
    return this.press(`lastNightCompanion.reveal.${role}`, { name });
  }

  async accuse(suspect: string, evidence: number) {
    await this.tapSeat(suspect);
    await this.press("lastNight.cards.described.evidence", { value: evidence });
    await this.at("truth.headline");
  }

  async tellTruth(culprit: string, evidence: number) {
    await this.tapSeat(culprit);
    await this.press("lastNight.cards.described.evidence", { value: evidence });
  }

  async give(name: string) {
    await this.reads(this.t("lastNight.gift.choose"));
    await this.tapSeat(name);
    await expect(this.page.getByText(this.t("lastNight.gift.choose"))).toHaveCount(0);
  }

  /** A one-round case with no night narrated, which ends on an accusation of evidence 1. That is indeed missing. */
  async quickCase(police: string, suspect: string, culprit: string, giftTo: string) {
    await this.caseUpToGift(police, suspect, culprit);
    await this.give(giftTo);
  }

  async caseUpToGift(police: string, suspect: string, culprit: string) {
    await this.namePolice(police);
    await this.press("lastNightCompanion.alreadyDone");
    await this.testify();
    await this.press("lastNightCompanion.alreadyDone");
    await this.count(2, "void");
    await this.accuse(suspect, 1);
    await this.tellTruth(culprit, 1);
  }

  async fromMenu(key: string) {
    await this.press("common.menu");
    await this.press(key, {}, this.dialog);
  }

  async changePlayers(change: () => Promise<void>) {
    await this.fromMenu("lastNightCompanion.reseat.title");
    await change();
    await this.press("lastNightCompanion.reseat.save");
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
  }

  async stop() {
    await this.fromMenu("companion.stop.action");
  }

  async enterPoints(held: Record<string, string[]>) {
    for (const [name, values] of Object.entries(held)) {
      for (const [index, value] of values.entries()) {
        await tap(
          this.group("lastNightCompanion.points.card", { name, card: index + 1 }).getByRole("button", {
            name: value,
            exact: true,
          }),
        );
      }
    }
  }
}
