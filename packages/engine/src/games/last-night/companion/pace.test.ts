import { expect, test } from "vitest";
import {
  culpritMoveScript,
  evidenceScript,
  foregoneMove,
  knowsTheGame,
  paceFor,
  TEMPO_TIMERS,
  TEMPOS,
  tempoOf,
  USUAL_PACE,
} from "..";
import { BO, CHO, companionTable, DAN } from "../testing/companion-table";

test("a table knows the game once everyone at it has been through a case, its gift included", () => {
  const table = companionTable().accuse(DAN, 4);
  expect(knowsTheGame(table.view())).toBe(false);
  expect(knowsTheGame(table.play({ type: "give", to: BO }).view())).toBe(true);
  expect(knowsTheGame(table.play({ type: "reseat", seated: [0, 1, 2, 3, 5] }).view())).toBe(false);
});

test.each(TEMPOS)(
  "at the %s pace the culprit has at least 7 seconds, and eyes open 2 after theirs close",
  (tempo) => {
    const pace = paceFor({ short: false, ...TEMPO_TIMERS[tempo] }, true);
    const [, , window, closing] = culpritMoveScript(pace, false);
    expect(window.hold.ms).toBeGreaterThanOrEqual(7000);
    expect(window.hold.endsOnTap).toBeUndefined();
    expect(closing.hold.ms).toBe(2000);
  },
);

test("timers that a host has set, in the first release too, stand in every case", () => {
  const released = { short: false, testimony: 90, layOut: 10, look: 5, culpritMove: 20 };
  expect([tempoOf(released), tempoOf(USUAL_PACE), tempoOf({ ...USUAL_PACE, own: true })]).toEqual([
    null,
    "usual",
    null,
  ]);
  expect(paceFor(released, true)).toMatchObject({ ...released, short: true });
});

test("each beat of a short night has the full one's place", () => {
  for (const script of [
    evidenceScript,
    (pace) => culpritMoveScript(pace, false),
    (pace) => culpritMoveScript(pace, true),
  ]) {
    const [short, full] = [true, false].map((practised) => script(paceFor(USUAL_PACE, practised)));
    expect(short.map(({ cue }) => cue.id)).toEqual(full.map(({ cue }) => `${cue.id}Short`));
  }
});

test("a gift is asked for only where there is a choice", () => {
  expect(foregoneMove(companionTable().accuse(DAN, 4).view())).toBeNull();
  expect(foregoneMove(companionTable({}, 3).eliminate(CHO).view())).toEqual({ type: "give", to: CHO });
});

test("a shown role and a named police each take one entry, and one Undo", () => {
  const table = companionTable().count(2, "keep").play({ type: "showRole", role: "witness" });
  expect(table.view().openCase).toMatchObject({ round: 2, eliminated: [CHO] });
  expect(table.play({ type: "undo" }).step()).toBe("accusation");
  table.play(
    { type: "showRole", role: "culprit" },
    { type: "give", to: null },
    { type: "namePolice", seat: BO },
  );
  expect(table.step()).toBe("evidence");
  expect(table.play({ type: "undo" }).step()).toBe("betweenCases");
});

test("a role cannot be shown in place of a forced accusation, by the police, or twice", () => {
  const witness = { type: "showRole", role: "witness" } as const;
  expect(companionTable({ roundLimit: 1 }).count(2, "keep").refusalOf(witness)).toEqual({
    refused: "mustAccuse",
  });
  expect(companionTable().count(5, "keep").refusalOf(witness)).toEqual({ refused: "notNow" });
  expect(
    companionTable({ accuseAfterReveal: true }).count(2, "keep").play(witness).refusalOf(witness),
  ).toEqual({
    refused: "notNow",
  });
});
