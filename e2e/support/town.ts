import type { Locator } from "@playwright/test";
import { USUAL_TOWN } from "../../packages/engine/src/games/mafia";
import { Player } from "./players";
import type { Puppet } from "./puppet";
import { expect } from "./test";
import { said } from "./voice";
import { open, tap } from "./words";

export const QUICK_TOWN = { ...USUAL_TOWN, nightSeconds: 5 };

/** Seats by role, from a list of everyone's. */
export const castOf = (roles: string[]) =>
  Object.fromEntries(
    ["mafia", "police", "doctor", "citizen"].map((role) => [
      role,
      [...roles.keys()].filter((seat) => roles[seat] === role),
    ]),
  );

/** Someone at a game of Mafia, on either kind of table. */
export class Villager extends Player {
  get card() {
    return this.page.locator("[data-role]");
  }

  /** Keeps a finger on the card, and gives what it says. */
  async hold(label = "mafia.card.hold", meanwhile = async () => {}) {
    const cover = this.page.getByRole("button", { name: this.t(label) });
    await cover.waitFor();
    await this.page.evaluate(() =>
      Promise.allSettled(document.body.getAnimations().map(({ finished }) => finished)),
    );
    await cover.hover();
    await this.page.mouse.down();
    const [role, text] = [await this.card.getAttribute("data-role"), await this.card.innerText()];
    await meanwhile();
    await this.page.mouse.up();
    await expect(this.card).toHaveCount(0);
    return { role, text };
  }

  face(seat: number, within: Locator = this.page.locator("main")) {
    return within.locator(`[data-seat="${seat}"]`);
  }

  at(step: string) {
    return expect(this.headline).toHaveText(this.t(`mafia.steps.${step}`), { timeout: 45_000 });
  }

  async vote(seat: number, name: string) {
    await this.at("vote");
    await tap(this.face(seat));
    await this.press("mafiaLive.answers.vote", { name });
  }
}

/** The one device of a table. Its clock stands still unless a step moves it. */
export class Device extends Villager {
  get main() {
    return this.page.locator("[data-main]");
  }

  async setUp(names: string[]) {
    await this.page.clock.install();
    await open(this.page, "/mafia/narrator");
    await this.seat([names.join(", ")]);
  }

  async stopClock() {
    await this.page.clock.pauseAt((await this.page.evaluate(() => Date.now())) + 1000);
  }

  /** Gives each seat's role. */
  async deal(names: string[], meanwhile = async (_seat: number) => {}) {
    await this.press("mafiaCompanion.setup.start");
    const roles = [];
    for (const [seat, name] of names.entries()) {
      await expect(this.headline).toHaveText(this.t("mafiaCompanion.deal.whose", { name }));
      roles.push((await this.hold(undefined, () => meanwhile(seat))).role);
      await tap(this.main);
    }
    await expect(this.headline).toHaveText(this.t("mafiaCompanion.deal.allSeen"));
    await this.stopClock();
    return roles;
  }

  /** Lets time pass until the headline is this. */
  async until(key: string) {
    const headline = () => this.page.evaluate(() => document.querySelector("h1")?.textContent);
    await expect
      .poll(async () => (await headline()) === this.t(key) || void (await this.page.clock.runFor(1000)), {
        intervals: [5],
        timeout: 60_000,
        message: key,
      })
      .toBe(true);
  }

  async answer(cue: string, seat: number) {
    await this.until(`cues.${cue}`);
    await tap(this.face(seat));
  }

  /** Each line of the latest night, with the milliseconds since it fell. */
  async lastNight() {
    const lines = await said(this.page);
    const night = lines.slice(lines.findLastIndex(({ text }) => text === this.t("cues.headsDown")));
    const end = night.findIndex(({ text }) => text === this.t("cues.headsUp"));
    return night.slice(0, end + 1).map(({ text, at }) => [text, at - night[0].at]);
  }

  async showHands(pointedAt: number[]) {
    await this.until("mafia.steps.talk");
    await this.press("mafiaCompanion.day.toVote");
    await this.at("vote");
    for (const seat of pointedAt) await tap(this.face(seat));
  }

  async countThumbs(yes: number) {
    await this.press("mafiaCompanion.day.toVerdict");
    await this.at("verdict");
    await tap(this.page.getByRole("button", { name: `${yes}`, exact: true }));
  }

  async execute(seat: number, yes: number) {
    await this.showHands([seat, seat]);
    await tap(this.main);
    await this.countThumbs(yes);
    await tap(this.main);
  }
}

/** A live table of puppets, which do as they are told. */
export class Town {
  cast: Record<string, number[]>;

  constructor(readonly puppets: Puppet[]) {}

  /** Has each seat that is asked at this step make its move. */
  async each(step: string, moveOf: (seat: number, view) => object | null) {
    const games = await Promise.all(this.puppets.map((puppet) => puppet.reach(step)));
    await Promise.all(
      games.map(({ prompts, view }, seat) => {
        const move = prompts.length > 0 && moveOf(seat, view);
        return move && this.puppets[seat].play(move);
      }),
    );
  }

  async look() {
    const roles = [];
    await this.each("deal", (seat, { own }) => {
      roles[seat] = own.role;
      return { type: "look" };
    });
    this.cast = castOf(roles);
  }

  /** Those who are not named abstain. */
  async vote(suspects: Record<number, number>) {
    await this.each("vote", (seat) => ({ type: "vote", suspect: suspects[seat] ?? null }));
  }

  ready(step = "talk") {
    return this.each(step, () => ({ type: "next" }));
  }
}
