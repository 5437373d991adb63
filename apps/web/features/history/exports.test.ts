import { CATALOGUE } from "@nightkeeper/engine/catalogue";
import { expect, test } from "vitest";
import { bgStatsLink } from "./bg-stats";
import { parseScore } from "./parse-score";

test("a BG Stats link carries the end of play in UTC, and every boolean", () => {
  const player = { bot: null, first: false, won: false };
  const link = bgStatsLink(
    {
      sourceId: "abc",
      game: "bloody-inn",
      startedAt: Date.UTC(2026, 2, 1, 15),
      finishedAt: Date.UTC(2026, 2, 1, 15, 45, 7),
      players: [
        { ...player, name: "지영 & #1", place: 2, score: -2 },
        { ...player, name: null, first: true, won: true, place: 1, score: 70 },
      ],
    },
    CATALOGUE["bloody-inn"],
    "Former player",
  );
  expect(link).toMatch(/^https:\/\/app\.bgstatsapp\.com\/createPlay\.html\?data=[\w%.-]+$/);
  expect(JSON.parse(new URL(link).searchParams.get("data"))).toEqual({
    sourceName: "Nightkeeper",
    sourcePlayId: "abc",
    playDate: "2026-03-01 15:45:07",
    durationMin: 45,
    game: {
      name: "The Bloody Inn",
      sourceGameId: "bloody-inn",
      bggId: 180593,
      highestWins: true,
      noPoints: false,
    },
    players: [
      {
        name: "지영 & #1",
        sourcePlayerId: "player-지영 & #1",
        startPlayer: false,
        winner: false,
        rank: 2,
        score: -2,
      },
      { name: "Former player", sourcePlayerId: "abc-1", startPlayer: true, winner: true, rank: 1, score: 70 },
    ],
  });
});

test.each([
  ["12", 12],
  [" 12F ", 12],
  ["１２프랑", 12],
  ["−2", -2],
  ["+3점", 3],
  ["", null],
  ["1.5", null],
  ["twelve", null],
])("the score %j is read as %j", (typed, score) => {
  expect(parseScore(typed)).toBe(score);
});
