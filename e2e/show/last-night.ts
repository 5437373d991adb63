import { countOf, range } from "../../packages/engine/src/core";
import {
  countSeats,
  FIELDS,
  KILL,
  livingIn,
  STANDARD_MATCH,
} from "../../packages/engine/src/games/last-night";
import { expect } from "../support/test";
import { openLobby, type Trip } from "./room";

export const OPTIONS = { ...STANDARD_MATCH, shortMatch: true, recap: true };

/** Plays the cases of a table of puppets. */
export class Cases {
  police = 0;
  culprit = 0;
  missing = 0;

  constructor(readonly puppets) {}

  get witnesses() {
    return range(this.puppets.length).filter((seat) => seat !== this.police && seat !== this.culprit);
  }

  /** Has each of the living make a move, once the table has come to this step. */
  async everyone(step: string, moveFor: (seat: number, view) => object) {
    const games = await Promise.all(this.puppets.map((puppet) => puppet.reach(step)));
    const living = livingIn(games[0].view.case);
    await Promise.all(living.map((seat) => this.puppets[seat].play(moveFor(seat, games[seat].view))));
  }

  look() {
    return this.everyone("evidence", (seat, { own }) => {
      if (own.role !== "witness") this[own.role] = seat;
      this.missing = own.missing ?? this.missing;
      return { type: "look" };
    });
  }

  draft(swaps = () => 0) {
    return this.everyone("draft", (seat, { own }) => ({
      type: "discard",
      cards: own.rounds.at(-1).dealt.slice(0, swaps(seat)),
    }));
  }

  /** With kill cards from those who have them, a count of two to five is always in reach. */
  place() {
    return this.everyone("testimony", (_, { own }) => ({
      type: "place",
      card: Math.min(...own.rounds.at(-1).hand),
    }));
  }

  /** Resolves to the seat that was marked: a witness if one is wanted and in reach, and else nobody. */
  async moveToken(wanted: number[]) {
    const { view } = await this.puppets[this.culprit].reach("culpritMove");
    const markedBy = (field) =>
      countSeats(livingIn(view.case), this.police, countOf(view.own.pile, KILL), field).marked;
    const field = FIELDS.find((each) => wanted.includes(markedBy(each))) ?? "void";
    await this.everyone("culpritMove", () => ({ type: "tap", field }));
    await this.puppets[this.police].reach("accusation");
    return markedBy(field);
  }

  async quietRound() {
    await this.draft();
    await this.place();
    await this.moveToken([]);
  }

  accuse(suspect: number, evidence: number) {
    return this.puppets[this.police].play({ type: "accuse", accusation: { suspect, evidence } });
  }

  async give(giver: number, to: number) {
    await this.puppets[giver].reach("gift");
    await this.puppets[giver].play({ type: "give", to });
  }

  async next() {
    await Promise.all(
      this.puppets.map((puppet) => puppet.reach("betweenCases").then(() => puppet.play({ type: "next" }))),
    );
  }
}

/** Until a marked player's role turns, nothing may tell a witness from the culprit. */
export async function expectRoleFaceDown({ page, t, headline }, name: string, number: number) {
  const cards = page.locator("[data-scene=elimination]").getByRole("img");
  await expect(cards).toHaveAccessibleName(t("lastNight.cards.described.back"));
  await expect(headline).toHaveText(t("lastNight.marking.marked", { name }));
  await expect(page.getByRole("timer")).toHaveCount(0);
  await expect(page.locator("header")).toContainText(t("lastNight.progress", { case: number, round: 1 }));
}

/** A match of six, through every moment of a live table. */
export async function lastNight(trip: Trip) {
  const { room, puppets, host, names, fill } = await openLobby(trip, "last-night/digital", OPTIONS, 6);
  const cases = new Cases(puppets);
  const step = (name: string) => (watcher) => watcher.says(`lastNightLive.steps.${name}`);
  const has =
    (selector: string, count = 1) =>
    async ({ page }) =>
      (await page.locator(selector).count()) >= count;
  const reads = (key: string, values?) => (watcher) => watcher.shows(watcher.t(key, values));
  const claim = (seat: number, made: object) => puppets[seat].play({ type: "claim", claim: made });

  await room.moment("lobby-empty", has("[data-code]"));
  await fill();
  await room.moment("lobby", (watcher) => watcher.shows(names[5]));
  await room.each((watcher) => watcher.holdAt("evidence"));
  await host.command({ type: "start" });
  await cases.look();
  await room.moment("roles", async (watcher) => (await step("evidence")(watcher)) && watcher.shows(names[5]));
  await room.each((watcher) => watcher.release());
  await host.reach("draft");
  await room.moment("draft", step("draft"));

  await cases.draft((seat) => seat % 3);
  const { police, culprit, missing, witnesses } = cases;
  const { own } = (await puppets[witnesses[0]].reach("testimony")).view;
  await claim(witnesses[0], { kind: "saw", cards: own.rounds[0].hand });
  await room.moment("first-claim", has("[data-bubble]"));
  await claim(culprit, { kind: "placed", card: missing });
  await claim(witnesses[1], { kind: "placed", card: missing });
  await room.moment("clash", reads("lastNightLive.clash.placedTwice"));
  // As much as anyone can say.
  for (const seat of [police, ...witnesses.slice(1)]) {
    await claim(seat, { kind: "saw", cards: seat === police ? [1, 2, 3, 4] : [seat + 1, KILL, KILL] });
    if (seat === police) await claim(seat, { kind: "saw", cards: [5, 6, KILL, KILL] });
    await claim(seat, { kind: "placed", card: KILL });
    await claim(seat, { kind: "suspect", seat: culprit });
  }
  await room.each((watcher) => watcher.until(reads("lastNightLive.clash.noneMissing"), 3000));
  await room.moment("everyone-talks", reads("lastNightLive.clash.noneMissing"));

  await room.each((watcher) => watcher.holdAt("culpritMove"));
  await cases.place();
  const marking = cases.moveToken(witnesses);
  await room.moment("culprit-move", step("culpritMove"));
  const marked = await marking;
  const name = names[marked];
  await room.each((watcher) => watcher.release());
  await room.each(({ headline, t }) => expect(headline).toHaveText(t("lastNightLive.steps.count")));
  await room.moment("pile-face-down", step("count"));
  await room.moment("marked", (watcher) => watcher.says("lastNight.marking.marked", { name }));

  await room.each((watcher) => watcher.holdAt("reveal"));
  await puppets[police].play({ type: "holdBack" });
  await room.each((watcher) => expectRoleFaceDown(watcher, name, 1));
  await room.moment("elimination-pause", (watcher) => watcher.says("lastNight.marking.marked", { name }));
  await room.moment("elimination", reads("lastNight.witnessIsOut"));
  await host.reach("draft");
  await room.each((watcher) => watcher.release());
  await room.moment("reason-stays", reads("lastNight.marking.eliminated", { name }));
  await room.each((watcher) => watcher.until(step("draft")));

  await cases.quietRound();
  // Nobody can have seen the missing evidence, so this makes one best liar whatever was dealt.
  for (const kills of range(4))
    await claim(culprit, { kind: "saw", cards: [missing, ...range(kills).map(() => KILL)] });
  await room.moment("void", (watcher) => watcher.says("lastNight.marking.nobody"));
  const scapegoat = witnesses.find((seat) => seat !== marked);
  await cases.accuse(scapegoat, missing);
  await room.each(({ page }) => page.locator("[data-scene=verdict]").waitFor());
  await room.moment("accusation", (watcher) =>
    watcher.says("lastNightLive.accuses", { name: names[scapegoat] }),
  );
  await room.moment("role-turned", reads("lastNight.stamps.suspect.wrong"));
  await room.moment("verdict", reads("lastNight.verdicts.wrongSuspect"));
  await cases.give(culprit, police);
  await room.moment("recap-1", reads("lastNightLive.recap.lie"));
  await room.moment("recap-2", (watcher) => watcher.shows("3/3"));

  for (const number of [2, 3]) {
    await cases.next();
    await cases.look();
    await cases.quietRound();
    await cases.accuse(cases.culprit, cases.missing);
    await cases.give(cases.police, cases.witnesses[0]);
    if (number === 3)
      await room.moment(
        "last-verdict",
        async (watcher) =>
          (await reads("lastNightLive.toPoints")(watcher)) && reads("lastNight.verdicts.solved")(watcher),
      );
  }
  const places = ({ page, t }) =>
    page.getByRole("list", { name: t("common.standings") }).getByRole("listitem");
  await room.moment("counting", async (watcher) => (await places(watcher).count()) === 2);
  await room.each((watcher) => watcher.until(reads("lastNight.honours.liar.title")));
  await room.each((watcher) =>
    watcher.until(async ({ page }) => (await page.locator("[data-counted]").count()) === 0),
  );
  await room.moment("podium", async (watcher) => (await places(watcher).count()) === 6);
}
