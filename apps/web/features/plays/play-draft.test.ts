import { outcomesOf, WON_BY } from "@nightkeeper/engine/logged";
import fc from "fast-check";
import { expect, test } from "vitest";
import { blankDraft, blankRow, draftOfMatch, inputOfDraft, withTeams } from "./play-draft";

const game = { name: "Go", wonBy: "highest" };
const draftWith = (more) => ({ ...blankDraft("id", ["Ari", "Bo"]), game, ...more });

test.each([
  ["gameNameEmpty", { game: null }],
  ["nobodyPlayed", { rows: [] }],
  ["notASum", { rows: [{ ...blankRow("Ari"), score: "twelve" }] }],
  ["wonOrLost", { wonBy: "together" }],
  ["notMinutes", { minutes: "an hour" }],
  ["notADate", { when: "" }],
])("%s is said before anything is sent", (refused, more) => {
  expect(inputOfDraft(draftWith(more), 1000, "UTC")).toEqual({ refused });
});

test("a play that is opened and saved again keeps its result", () => {
  const entry = fc.record({
    score: fc.option(fc.integer({ min: 0, max: 2 })),
    won: fc.boolean(),
    rank: fc.option(fc.integer({ min: 1, max: 3 })),
  });
  fc.assert(
    fc.property(
      fc.constantFrom(...WON_BY),
      fc.array(entry, { minLength: 1, maxLength: 5 }),
      fc.boolean(),
      (wonBy, entries, undecided) => {
        const outcomes = outcomesOf(wonBy, entries, undecided);
        const players = entries.map(({ score }, seat) => ({ name: `P${seat}`, score, ...outcomes[seat] }));
        const match = {
          id: "id",
          finishedAt: 1000,
          startedAt: null,
          timeZone: "UTC",
          players,
          log: { wonBy },
        };
        const saved = inputOfDraft(draftOfMatch(match, game), 0, "UTC");
        expect(outcomesOf(wonBy, saved.players, saved.undecided)).toEqual(outcomes);
      },
    ),
    { seed: 1831, numRuns: 500 },
  );
});

test("teams are last time's, and newcomers even them out", () => {
  const teams = withTeams(["Ari", "Bo", "Cho", "Dan"].map(blankRow), [
    ["Ari", "B"],
    ["Cho", "B"],
  ]);
  expect(teams.map(({ team }) => team)).toEqual(["B", "A", "B", "A"]);
});

test("a pad's total that is typed over leaves a sheet that adds up", () => {
  const rows = [
    { ...blankRow("Ari"), score: "20" },
    { ...blankRow("Bo"), score: "2" },
  ];
  const sheet = [
    { label: "", cells: ["1", "2"] },
    { label: "±", cells: ["", "5"] },
  ];
  expect(inputOfDraft(draftWith({ rows, sheet }), 1000, "UTC").sheet).toEqual([
    sheet[0],
    { label: "±", cells: ["19", ""] },
  ]);
});
