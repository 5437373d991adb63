import { describe, expect, test } from "vitest";
import { componentsFor, killCardRange } from "../components";
import { ARI, BO, CHO, companionTable, DAN, EUN } from "../testing/companion-table";

describe("worked examples of the count", () => {
  test.each([
    [[], 2, "keep", CHO, "eliminated"],
    [[], 2, "killPlus", DAN, "turnedIn"],
    [[], 4, "killPlus", ARI, "nothing"],
    [[], 5, "killPlus", BO, "eliminated"],
    [[], 1, "killMinus", null, "nothing"],
    [[CHO], 0, "killPlus", BO, "eliminated"],
    [[], 3, "void", null, "nothing"],
    [[CHO], 3, "keep", EUN, "eliminated"],
    [[BO, CHO], 2, "keep", EUN, "noWitnessLeft"],
  ] as const)("out %j, %i kill cards, %s: marks seat %s, %s", (out, killCards, field, marked, outcome) => {
    const table = companionTable();
    for (const seat of out) table.eliminate(seat);
    table.count(killCards, field);
    expect(table.view().step).toMatchObject({ name: "accusation", count: { marked } });

    table.play({ type: "holdBack" });
    if (outcome !== "nothing") table.play({ type: "showRole", role: marked === DAN ? "culprit" : "witness" });
    const { openCase, closedCases } = table.view();
    if (outcome === "nothing") expect(openCase).toMatchObject({ eliminated: out, round: out.length + 2 });
    else if (outcome === "eliminated") expect(openCase?.eliminated).toEqual([...out, marked]);
    else {
      const awarded = outcome === "turnedIn" ? [ARI] : [DAN, DAN];
      expect(closedCases).toMatchObject([{ verdict: outcome, culprit: DAN, awarded }]);
      expect(table.step()).toBe("gift");
    }
  });
});

test("5 players: the pile holds at least one kill card while nobody is out", () => {
  expect(componentsFor(5)).toEqual({ evidence: [1, 2, 3, 4, 5], killCards: 6, witnesses: 3 });
  expect([killCardRange(5, 5), killCardRange(5, 4)]).toEqual([
    { min: 1, max: 5 },
    { min: 0, max: 4 },
  ]);
});

test.each([0, 6, -1])("a pile of five cannot hold %i kill cards", (killCards) => {
  expect(companionTable().toCount().refusalOf({ type: "count", killCards, field: "keep" })).toEqual({
    refused: "killCardsImpossible",
    figures: { min: 1, max: 5 },
  });
});

test.each([
  [DAN, 4, "solved", ARI],
  [DAN, 1, "wrongEvidence", DAN],
  [BO, 4, "wrongSuspect", DAN],
  [BO, 1, "bothWrong", DAN],
])("accusing seat %i of evidence %i is %s", (suspect, evidence, verdict, winner) => {
  expect(companionTable().accuse(suspect, evidence).view().closedCases).toMatchObject([
    { verdict, awarded: [winner] },
  ]);
});

test("the police accuses one other living player, and evidence that exists", () => {
  const table = companionTable().eliminate(CHO).count(1, "void");
  const accusing = (suspect: number, evidence: number) =>
    table.refusalOf({ type: "accuse", suspect, evidence });
  expect([accusing(ARI, 1), accusing(CHO, 1), accusing(BO, 6)]).toMatchObject([
    { refused: "cannotBeSuspect" },
    { refused: "cannotBeSuspect" },
    { refused: "noSuchEvidence" },
  ]);
});

test.each([
  ["standard", 7],
  [2, 2],
] as const)("with round limit %s, the police must accuse in round %i", (roundLimit, round) => {
  const table = companionTable({ roundLimit });
  for (let i = 1; i < round; i++) table.count(1, "void").play({ type: "holdBack" });
  expect(table.count(1, "void").refusalOf({ type: "holdBack" })).toEqual({ refused: "mustAccuse" });
});

test("option no round limit: a case goes on", () => {
  const table = companionTable({ roundLimit: "none" });
  for (let i = 0; i < 25; i++) table.count(1, "void").play({ type: "holdBack" });
  expect(table.view().openCase?.round).toBe(26);
});

describe("option accuse after the reveal", () => {
  test("the marked witness is out before the police decides", () => {
    const table = companionTable({ accuseAfterReveal: true }).count(2, "keep");
    expect(table.step()).toBe("reveal");
    table.play({ type: "showRole", role: "witness" });
    expect(table.view()).toMatchObject({
      step: { name: "accusation" },
      openCase: { suspects: [BO, DAN, EUN] },
    });
  });

  test("a reveal that ends the case leaves no accusation, even a forced one", () => {
    const table = companionTable({ accuseAfterReveal: true, roundLimit: 1 }).count(3, "keep");
    expect(table.play({ type: "showRole", role: "culprit" }).step()).toBe("gift");
  });
});
