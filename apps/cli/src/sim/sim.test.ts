import { spawnSync } from "node:child_process";
import { CATALOGUE, GAME_IDS } from "@nightkeeper/engine/catalogue";
import { expect, test } from "vitest";
import { readSimulation } from "./command";
import { simulate } from "./simulate";

const run = (...args) =>
  spawnSync(process.execPath, ["scripts/start.mjs", "sim", ...args], { encoding: "utf8" });

test("with --json only the results are printed, and a seed repeats them", () => {
  const [first, again, other] = ["7", "7", "8"].map(
    (seed) =>
      run(
        "bloody-inn",
        "--players",
        "2",
        "--games",
        "3",
        "--bots",
        "hard,easy",
        "--iterations",
        "12",
        "--seed",
        seed,
        "--json",
      ).stdout,
  );
  expect(JSON.parse(first)).toMatchObject({
    games: 3,
    finished: 3,
    seats: [{ bot: "hard" }, { bot: "easy" }],
  });
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test.each([
  [["chess"], {}, "The game must be one of"],
  [["bloody-inn"], { players: "5" }, "from 1 to 4"],
  [["last-night"], { players: "2" }, "from 3 to 6"],
  [["bloody-inn"], { length: "long" }, "no long game"],
  [["last-night"], { rules: "published" }, "does not apply"],
  [["bloody-inn"], { players: "3", bots: "easy,hard" }, "each of the 3 seats"],
  [["bloody-inn"], { games: "1e3" }, "whole number"],
])("%j with %j is refused", (positionals, flags, message) => {
  expect(() => readSimulation(positionals, flags)).toThrow(message);
});

test("a refusal is one line on standard error, with a failing exit code", () => {
  expect(run("bloody-inn", "--player", "2")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^Unknown option '--player'.*\n$/),
  });
});

const TABLES = [
  ...[1, 2, 3, 4].flatMap((players) =>
    [
      {},
      { rules: "published" },
      { rules: "published", length: "long", with: ["unlimitedWealth", "lodgeInRoomOrder"] },
    ].map((flags) => ["bloody-inn", players, flags]),
  ),
  ...[3, 4, 5, 6].flatMap((players) =>
    [{}, { with: ["accuseAfterReveal"], "round-limit": "2" }].map((flags) => ["last-night", players, flags]),
  ),
];

const OTHER_GAMES = GAME_IDS.filter((game) => !TABLES.some(([listed]) => listed === game)).flatMap((game) =>
  Object.values(CATALOGUE[game].players).map((players) => [game, players, {}]),
);

test.each([...TABLES, ...OTHER_GAMES])(
  "every level plays legal moves to the end of %s for %i with %j",
  (game, players, flags) => {
    for (const bots of ["easy", "normal", "hard"]) {
      expect(
        simulate(
          readSimulation([game], { ...flags, players: String(players), bots, games: "3", iterations: "1" }),
        ).finished,
      ).toBe(3);
    }
  },
);
