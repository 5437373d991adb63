import { createRandom, playOut, range } from "@nightkeeper/engine/core";
import { mafia, USUAL_TOWN } from "@nightkeeper/engine/mafia";
import { expect, test } from "vitest";
import { LEVELS } from "../levels";
import { mafiaBot } from "./bot";

const seedOf = (number) => number.toString(16).padStart(32, "0");

function play(number, levelOf, players = 8, onMove = () => {}) {
  const town = mafia.setup({ ...USUAL_TOWN, nightSeconds: 25 }, players, seedOf(number));
  const random = createRandom(seedOf(number + 5000));
  playOut(mafia, town, (view, seat) => {
    const level = levelOf(view.own.role);
    const move =
      level === "random"
        ? mafia.randomMove(view, seat, random)
        : (mafiaBot.decide({ view, seat, level, random })?.move ?? null);
    if (move) onMove(move, view, town);
    return move;
  });
  return town;
}

test.each(LEVELS)(
  "a police bot that is %s names the mafia it has found before the vote, and never lies",
  (level) => {
    let finds = 0;
    for (const number of range(30))
      play(
        number,
        () => level,
        8,
        (move, { own, living, days }, town) => {
          if (own.role !== "police") return;
          if (move.type === "say" && move.kind !== "suspect")
            expect(town.roles[move.about] === "mafia").toBe(move.kind === "foundMafia");
          const found = own.findings.flatMap(({ seat, isMafia }) =>
            isMafia && living.includes(seat) ? seat : [],
          );
          if (move.type !== "vote" || found.length === 0) return;
          finds++;
          expect(found).toContain(move.suspect);
          for (const about of found)
            expect(days.flatMap(({ statements }) => statements)).toContainEqual({
              seat: own.seat,
              kind: "foundMafia",
              about,
            });
        },
      );
    expect(finds).toBeGreaterThan(5);
  },
);

test("the mafia agree on a victim who is not one of them, and the doctor guards a lone claim to be the police", () => {
  let guarded = 0;
  for (const number of range(30)) {
    const { nights, roles } = play(
      number,
      (role) => (role === "mafia" ? "easy" : "hard"),
      9,
      (move, { own, days, living }) => {
        const claimants = new Set(
          days.flatMap(({ statements }) =>
            statements.flatMap(({ seat, kind }) => (kind === "suspect" ? [] : seat)),
          ),
        );
        const [claimant] = claimants;
        if (
          own.role !== "doctor" ||
          move.type !== "pick" ||
          claimants.size !== 1 ||
          !living.includes(claimant)
        )
          return;
        guarded++;
        expect(move.target).toBe(claimant);
      },
    );
    for (const { picks, target } of nights.slice(1)) {
      expect(new Set(picks.filter((pick, seat) => roles[seat] === "mafia" && pick !== null))).toEqual(
        new Set([target]),
      );
      expect(roles[target]).not.toBe("mafia");
    }
  }
  expect(guarded).toBeGreaterThan(5);
});

test("citizens who think beat random mafia far more often than citizens who do not", () => {
  const winsOf = (level) =>
    range(100).filter(
      (number) => play(number, (role) => (role === "mafia" ? "random" : level)).ending.winner === "citizens",
    ).length;
  expect(winsOf("normal")).toBeGreaterThan(winsOf("random") + 25);
});

test("the screen's view alone gives a bot its pace, which is inside the time allowed", () => {
  play(
    1,
    () => "normal",
    8,
    (_, view, town) => {
      const open = mafia.view(town, "screen");
      expect(mafiaBot.pace(open, view.own.seat).waitMs).toBeLessThan(20_000);
      for (const { seat } of open.deaths) expect(mafiaBot.pace(open, seat)).toBeNull();
    },
  );
});

test.each(LEVELS)(
  "among bots that are all %s, neither side has a habit that always gives it away",
  (level) => {
    const mafiaWins = range(60).filter(
      (number) => play(number, () => level, 7).ending.winner === "mafia",
    ).length;
    expect([mafiaWins > 12, mafiaWins < 48], `${mafiaWins} of 60`).toEqual([true, true]);
  },
);
