import { expect, test } from "vitest";
import { suggest } from "./suggestions";

const DAY = 86_400_000;
const game = (id, min, max, plays, daysAgo) => ({ id, min, max, plays, lastPlayedAt: (100 - daysAgo) * DAY });

test("only games for this many are suggested: an old favourite first, and tonight's last", () => {
  const games = [
    game("tonight", 2, 6, 50, 0),
    game("once", 2, 6, 1, 30),
    game("favourite", 2, 6, 20, 30),
    game("duel", 2, 2, 99, 30),
    game("yesterday", 5, 5, 20, 1),
  ];
  expect(suggest(games, 5, ["tonight"], 100 * DAY).map(({ id }) => id)).toEqual([
    "favourite",
    "once",
    "yesterday",
    "tonight",
  ]);
});
