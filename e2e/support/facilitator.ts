import { expect } from "@playwright/test";
import { open, Person, tap } from "./words";

export const NAMES = ["Ari", "Bo", "Cho", "Dan", "Eun"];

/** Works the Last Night narrator. The page's clock must be installed. */
export class Facilitator extends Person {
  get main() {
    return this.page.locator("[data-main]");
  }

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
    await this.press("lastNightCompanion.roles.confirm", { name });
    await this.at("evidence.headline");
  }

  async closeEyes() {
    await this.press("lastNightCompanion.closeEyes");
    await expect(this.headline).toHaveText(this.t("cues.closeEyes"));
  }

  async night() {
    await this.closeEyes();
    await this.page.clock.runFor(60_000);
  }

  /** From the draft to where eyes are about to close. */
  async testify() {
    await this.press("lastNightCompanion.draft.done");
    await this.press("lastNightCompanion.testimony.done");
    await this.at("culpritMove.headline");
  }

  async count(killCards: number, field: string) {
    await tap(
      this.group("lastNightCompanion.count.killCards").getByRole("button", { name: String(killCards) }),
    );
    await this.press(`lastNight.fields.${field}`);
    await this.press("lastNightCompanion.count.confirm");
  }

  async round(killCards: number, field: string) {
    await this.testify();
    await this.night();
    await this.count(killCards, field);
  }

  async reveal(name: string, role: "witness" | "culprit") {
    await this.press("lastNightCompanion.accusation.holdBack");
    await this.press(`lastNight.cards.described.${role}`);
    await this.press(`lastNightCompanion.reveal.${role}`, { name });
  }

  async accuse(suspect: string, evidence: number) {
    await this.press("lastNightCompanion.accusation.accuse");
    await this.tapSeat(suspect);
    await this.press("lastNight.cards.described.evidence", { value: evidence });
    await this.press("lastNight.accuseConfirm", { name: suspect, evidence });
    await this.at("truth.headline");
  }

  async tellTruth(culprit: string, evidence: number) {
    await this.tapSeat(culprit);
    await this.press("lastNight.cards.described.evidence", { value: evidence });
    await this.press("lastNightCompanion.truth.confirm", { name: culprit, evidence });
  }

  async give(name: string) {
    await expect(this.main).toHaveText(this.t("lastNight.gift.choose"));
    await this.tapSeat(name);
    await this.press("lastNight.gift.confirm", { name });
  }

  /** A one-round case that ends on an accusation of evidence 1, which is indeed missing. */
  async quickCase(police: string, suspect: string, culprit: string, giftTo: string) {
    await this.namePolice(police);
    await this.night();
    await this.round(2, "void");
    await this.accuse(suspect, 1);
    await this.tellTruth(culprit, 1);
    await this.give(giftTo);
  }

  /** The same case with no night narrated, as far as the gift. */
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
    await this.press("companion.stop.action", {}, this.dialog);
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
