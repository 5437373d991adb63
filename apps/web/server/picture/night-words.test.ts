import { expect, test } from "vitest";
import { wordsOf } from "./night-words";

const NAMES = ["Ari", "Bo", "Cho", "Dan", "Eun", "Fay"];

function outcomeOf(winners, match, locale = "en") {
  const players = NAMES.map((name, seat) => ({ name, portrait: seat, score: null, won: seat < winners }));
  const matches = [{ contest: "rivals", players, ...match }];
  return wordsOf({ night: "2026-03-01", matches, people: [], minutes: 0 }, locale, false).games[0].outcome;
}

test("the picture names up to three winners, and past that their side or their number", () => {
  expect([
    outcomeOf(3, { game: "mafia", side: "mafia" }),
    outcomeOf(4, { game: "mafia", side: "citizens" }),
    outcomeOf(4, { game: "mafia", side: "citizens" }, "ko"),
    outcomeOf(5, { game: "spies" }),
    outcomeOf(5, { game: "spies" }, "ko"),
    outcomeOf(6, { game: "island", contest: "together" }),
  ]).toEqual([
    "Ari, Bo, Cho win",
    "Citizens win",
    "시민 팀 승리",
    "Ari and 4 others win",
    "Ari 외 4명 승리",
    "Beaten together",
  ]);
});
