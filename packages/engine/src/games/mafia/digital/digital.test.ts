import { describe, expect, test } from "vitest";
import { range } from "../../../core";
import { honoursOf } from "../honours";
import { atSecondNight, Phones } from "../testing/town";
import { isLastChance } from "../view";
import { mafia } from "./rules";

describe("at night", () => {
  test("nobody dies on the first, and the police looks only where that is the option", () => {
    const [usual, early] = [false, true].map((firstNightLook) =>
      new Phones("MPDcc", { firstNightLook }).night({ 0: 3, 1: 0 }),
    );
    expect([usual.dead, early.dead]).toEqual([[], []]);
    expect(usual.view(1).own.findings).toEqual([]);
    expect(early.view(1).own.findings).toEqual([{ night: 1, seat: 0, isMafia: true }]);
  });

  test.each([
    ["the mafia's pick dies", "MPDccc", { 0: 3, 2: 4 }, [3]],
    ["a save cancels the kill", "MPDccc", { 0: 3, 2: 3 }, []],
    ["either of two doctors saves", "MDDccc", { 0: 3, 1: 4, 2: 3 }, []],
    ["a citizen's pick saves and kills nobody", "MPDccc", { 0: 3, 4: 3, 5: 1 }, [3]],
    ["mafia who pick nobody kill nobody", "MPDccc", { 1: 3, 2: 4 }, []],
    ["the pick with most votes counts", "MMMPDcccc", { 0: 5, 1: 6, 2: 6 }, [6]],
    ["one who does not pick has no vote", "MMPDccc", { 1: 5 }, [5]],
  ])("%s", (_, roles, picks, dead) => {
    expect(atSecondNight(roles).night(picks).dead).toEqual(dead);
  });

  test("a tie among the mafia is drawn", () => {
    const victims = range(20).flatMap(
      (seed) => atSecondNight("MMPDccc", {}, seed).night({ 0: 4, 1: 5 }).dead,
    );
    expect([victims.length, [...new Set(victims)].sort()]).toEqual([20, [4, 5]]);
  });

  test("the police can change their pick, and so learns of only the last, once the picks are closed", () => {
    const town = atSecondNight("MPDcc");
    for (const target of [0, 3]) {
      town.play(1, { type: "pick", target });
      expect(town.view(1).own.findings).toEqual([]);
    }
    town.tick();
    expect(town.view(1).own.findings).toEqual([{ night: 2, seat: 3, isMafia: false }]);
    expect(town.try(1, { type: "pick", target: 0 })).toBe("notNow");
  });

  test("the mafia see each other's picks, and nobody else's", () => {
    const town = atSecondNight("MMPDccc");
    for (const [seat, target] of [
      [0, 4],
      [2, 0],
      [3, 5],
    ])
      town.play(seat, { type: "pick", target });
    expect([1, 3, 4].map((seat) => town.view(seat).own.nights[1].picks.join(""))).toEqual(["4", "5", ""]);
  });

  test.each([
    ["always", [undefined, undefined]],
    ["once", [undefined, "pickAnother"]],
    ["never", ["pickAnother", "pickAnother"]],
  ])("a doctor who may save themselves %s gets %j", (selfSave, refusals) => {
    const town = new Phones("MPDcccc", { selfSave }).night({ 2: 2 }).day();
    const first = town.try(2, { type: "pick", target: 2 });
    town.night({ 0: 6 }).day();
    expect([first, town.try(2, { type: "pick", target: 2 })]).toEqual(refusals);
  });

  test("a self-save that is changed in time is not spent", () => {
    const town = atSecondNight("MPDcccc");
    town.play(2, { type: "pick", target: 2 });
    expect(town.night({ 0: 6, 2: 5 }).day().view(2).own.maySaveSelf).toBe(true);
  });

  test("the mafia may pick their own, until only one is left", () => {
    const own = { type: "pick", target: 0 };
    expect([
      atSecondNight("MMPDccc").try(0, own),
      new Phones("MMPDccc").night().execute(1).try(0, own),
      new Phones("MMPDccc").night().execute(1).try(2, own),
    ]).toEqual([undefined, "pickAnother", undefined]);
  });

  test("the dead neither pick nor are picked", () => {
    const town = new Phones("MPDccc").night().execute(2);
    expect([town.try(2, { type: "pick", target: 3 }), town.try(0, { type: "pick", target: 2 })]).toEqual([
      "notNow",
      "notAlive",
    ]);
  });

  test("it lasts as long whoever has picked, and whichever role is dead", () => {
    const waitOf = ({ state }) => mafia.prompts(state).filter(({ optional }) => !optional);
    const idle = new Phones("MPDccc").night().execute(2);
    const busy = new Phones("MPcDcc").night().execute(2);
    for (const seat of busy.view().living) busy.play(seat, { type: "pick", target: 1 });
    expect(waitOf(busy)).toEqual([
      { id: expect.any(String), actor: "clock", defaultMove: { type: "next" }, seconds: 25 },
    ]);
    expect(mafia.prompts(idle.state)).toEqual(mafia.prompts(busy.state));
  });
});

describe("by day", () => {
  test.each([
    [
      "most votes and more for than against executes",
      { 0: 3, 1: 3, 2: 4 },
      { 0: true, 1: true, 2: false },
      [3],
    ],
    ["a tie for the suspect executes nobody", { 0: 3, 1: 4 }, { 0: true }, []],
    ["a tie in the verdict executes nobody", { 0: 3 }, { 0: true, 1: false }, []],
    ["no votes execute nobody", {}, {}, []],
  ])("%s", (_, votes, verdicts, dead) => {
    expect(new Phones("MPDcc").night().day(votes, verdicts).dead).toEqual(dead);
  });

  test("a vote is secret until all are in, and the accused has no say in the verdict", () => {
    const town = new Phones("MPDcc").night();
    for (const seat of range(5)) town.play(seat, { type: "next" });
    for (const seat of range(4)) town.play(seat, { type: "vote", suspect: 4 });
    expect([town.view(4).days[0].ballots, town.try(0, { type: "vote", suspect: 1 })]).toEqual([[], "notNow"]);
    town.play(4, { type: "vote", suspect: 0 });
    expect(town.view().days[0].hands).toEqual([1, 0, 0, 0, 4]);
    expect(range(5).filter((seat) => mafia.mayTalk(town.state, seat))).toEqual([4]);
    town.play(4, { type: "next" });
    expect(town.try(4, { type: "judge", execute: false })).toBe("notNow");
  });

  test("the dead show their role only where that is the option", () => {
    const shown = [false, true].map(
      (revealDead) => new Phones("MPDccc", { revealDead }).night().execute(1).view().deaths,
    );
    expect(shown.map(([{ role }]) => role)).toEqual([null, "police"]);
  });

  test("statements are limited, and one who is ready can still make them", () => {
    const town = new Phones("MPDcc").night();
    town.play(3, { type: "next" });
    const refusals = range(9).map(() => town.try(3, { type: "say", kind: "foundMafia", about: 1 }));
    expect([refusals.filter(Boolean), town.try(3, { type: "next" })]).toEqual([
      ["tooManyStatements"],
      "notNow",
    ]);
  });
});

describe("the end", () => {
  const winnersOf = (town) =>
    town.view().result?.standings.flatMap(({ seat, place }) => (place === 1 ? seat : []));

  test("the citizens win when no mafia is left, their dead too", () => {
    expect(winnersOf(atSecondNight("MPDcc").night({ 0: 1 }).execute(0))).toEqual([1, 2, 3, 4]);
  });

  test("the mafia win when they are as many as the rest, by night or by day", () => {
    expect(winnersOf(new Phones("MMPDcc").night().execute(4))).toBeUndefined();
    expect(winnersOf(new Phones("MMPDcc").night().execute(4).night({ 0: 5 }))).toEqual([0, 1]);
    expect(winnersOf(new Phones("MMPDc").night().execute(4))).toEqual([0, 1]);
  });

  test("the third day in a row with nobody dead is announced, and loses the town", () => {
    const town = atSecondNight("MPDcc").night({ 0: 3, 2: 3 });
    expect(isLastChance(town.view())).toBe(false);
    expect(isLastChance(town.day().night().view())).toBe(true);
    expect([winnersOf(town.day()), town.view().result.decidedBy]).toEqual([[0], "quietDays"]);
  });

  test("any death starts that count again", () => {
    const town = atSecondNight("MPDcc").night().day().night({ 0: 3 });
    expect([isLastChance(town.view()), winnersOf(town.day().night().day())]).toEqual([false, undefined]);
  });

  test("a save, a find, a vote and a hunch are honoured", () => {
    const town = atSecondNight("MPDcc").night({ 0: 3, 1: 0, 2: 3, 4: 0 }).day({ 3: 0 }, { 3: true });
    expect(honoursOf(town.view().story).map(({ kind, seats }) => `${kind} ${seats}`)).toEqual([
      "saves 2",
      "finds 1",
      "votes 3",
      "hunches 4",
    ]);
  });
});
