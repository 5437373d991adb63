import { expect, test } from "vitest";
import {
  ALEX,
  ANONYMOUS,
  BO,
  bggEntry,
  bggPage,
  bggPlayers,
  bgPlay,
  bgStats,
  GOLF,
  ISLAND,
  ME,
  SPIES,
  seat,
  TILES,
} from "../../testing/play-logs";
import { readFile } from "./formats";

const read = (text) => readFile(text, "Asia/Seoul");
const resultOf = ({ record }) => [
  record.log.wonBy,
  ...record.players.map(
    ({ place, won, score, team = "" }) => `${place}${won ? "!" : ""} ${score ?? "-"}${team}`,
  ),
];

test.each([
  [
    "sums, decimals and numbers",
    TILES,
    [seat(ME, "70+74+", true), seat(BO, "21,7"), seat(ALEX, -5)],
    {},
    ["highest", "1! 144", "2 21.7", "3 -5"],
  ],
  [
    "a winner whom the ranks and scores contradict",
    TILES,
    [seat(ME, "9", false, { rank: 1 }), seat(BO, "1", true, { rank: 2 })],
    {},
    ["highest", "2 9", "1! 1"],
  ],
  [
    "ranks that the scores contradict",
    TILES,
    [seat(ME, "", true), seat(BO, "9", false, { rank: 3 }), seat(ALEX, "1", false, { rank: 2 })],
    {},
    ["highest", "1! -", "3 9", "2 1"],
  ],
  [
    "a game that the lowest wins",
    GOLF,
    [seat(ME, "8"), seat(BO, "3", true), seat(ALEX, "5")],
    {},
    ["lowest", "3 8", "1! 3", "2 5"],
  ],
  [
    "a play with its own scoring",
    TILES,
    [seat(ME, "8"), seat(BO, "3", true)],
    { scoringSetting: 2 },
    ["lowest", "2 8", "1! 3"],
  ],
  ["a lost co-operative play", ISLAND, [seat(ME, null), seat(BO)], {}, ["together", "1 -", "1 -"]],
  ["a traitor who beat the rest", ISLAND, [seat(ME, "", true), seat(BO)], {}, ["highest", "1! -", "2 -"]],
  [
    "one team of everyone",
    TILES,
    [seat(ME, "", true), seat(BO, "", true)],
    { usesTeams: true },
    ["together", "1! -", "1! -"],
  ],
  [
    "teams",
    SPIES,
    [seat(ME, "", true, { team: "1" }), seat(BO), seat(ALEX, "", true, { team: 1 })],
    { usesTeams: true },
    ["teams", "1! -B", "3 -A", "1! -B"],
  ],
  [
    "team numbers in a play without teams",
    TILES,
    [seat(ME, "", true, { team: "1" }), seat(BO)],
    {},
    ["highest", "1! -", "2 -"],
  ],
])("BG Stats: %s", (_, game, seats, more, result) => {
  expect(read(bgStats([bgPlay(1, game, seats, more)])).plays.map(resultOf)).toEqual([result]);
});

test("BG Stats: times are local, and a stand-in for no time is marked", () => {
  const dates = ["2024-03-09 00:00:00", "2024-03-09 10:00:00", "2024-03-09T23:30"];
  const { plays } = read(
    bgStats(dates.map((playDate, at) => bgPlay(at, TILES, [], { playDate, durationMin: at === 2 ? 45 : 0 }))),
  );
  expect(plays.map(({ record }) => [new Date(record.finishedAt).toISOString(), record.log.dateOnly])).toEqual(
    [
      ["2024-03-09T01:00:00.000Z", true],
      ["2024-03-09T03:00:00.000Z", true],
      ["2024-03-09T15:15:00.000Z", undefined],
    ],
  );
});

test("BG Stats: the anonymous player fills several seats and is nobody", () => {
  const seats = [
    seat(ANONYMOUS),
    seat(ANONYMOUS),
    seat(ANONYMOUS, "", false, { anonymousName: "Sam" }),
    seat(ME, "", true, { role: "Spy／Red" }),
  ];
  const [{ record }] = read(bgStats([bgPlay(1, TILES, seats)])).plays;
  expect(record.players.map(({ name, role }) => [name, role])).toEqual([
    [null, undefined],
    [null, undefined],
    ["Sam", undefined],
    ["지영", "Spy / Red"],
  ]);
});

test("BG Stats: each bad row is named, and the rest are read", () => {
  const { plays, problems } = read(
    bgStats([
      bgPlay(1, TILES, [seat(ME)], { playDate: "2023-02-30 20:00:00" }),
      bgPlay(2, 99, [seat(ME)]),
      null,
      bgPlay(
        4,
        TILES,
        Array.from({ length: 31 }, () => seat(ANONYMOUS)),
      ),
      bgPlay(5, TILES, [seat(ME)], { playDate: "2999-01-01 20:00:00" }),
      bgPlay(6, GOLF, [seat(ME, "DNF")]),
      { gameRefId: TILES, playDateYmd: 20240309 },
    ]),
  );
  expect(problems.map(({ row, reason }) => `${row} ${reason}`)).toEqual([
    "1 date",
    "2 game",
    "3 unreadable",
    "4 players",
    "5 future",
    "6 score",
  ]);
  expect([problems[0], plays.length]).toMatchObject([{ game: "Tiles", date: "2023-02-30" }, 2]);
});

test("BoardGameGeek: pasted pages, quantities, entities, and the owner by their username", () => {
  const players = bggPlayers(
    'username="JiYoung" name="J &amp; Y" score="3" win="1"',
    ...['name="Alex" score="8"', 'name="Alex" score="5"', 'name="Anonymous player"'],
  );
  const file = read(
    bggPage(bggEntry(2, 'quantity="3" length="90"')) +
      bggPage(
        bggEntry(1, 'location="Caf&#233;"', `<comments>One\r\ntwo &lt;3</comments>${players}`),
        bggEntry(3, 'date="0000-00-00"'),
      ),
  );
  expect(file.problems).toEqual([{ row: 3, game: "Tiles", date: "0000-00-00", reason: "date" }]);
  expect(file.plays.map(({ people }) => people)).toEqual([
    [file.owner, "alex", "alex AGAIN", null],
    ...Array(3).fill([file.owner]),
  ]);
  expect(file.people.get(file.owner).name).toBe("J & Y");
  expect(resultOf(file.plays[0])).toEqual(["lowest", "1! 3", "3 8", "2 5", "4 -"]);
  expect(file.plays[0].record.log).toMatchObject({ location: "Café", note: "One\ntwo <3" });
  expect(file.plays[3].record.finishedAt - file.plays[3].record.startedAt).toBe(30 * 60_000);
});

const [JSON_FILE, XML_FILE] = [bgStats([bgPlay(1, TILES, [seat(ME, "1")])]), bggPage(bggEntry(1))];

test.each([
  [`\ufeff${JSON.stringify(JSON.parse(JSON_FILE), null, "\t").replaceAll("\n", "\r\n")}\r\n`, JSON_FILE],
  [JSON_FILE.normalize("NFD").replaceAll("AAAA", "aaaa"), JSON_FILE],
  [`\ufeff${XML_FILE.replaceAll("\n", "\r\n").replaceAll('"', "'")}`, XML_FILE],
  [`This XML file does not appear to have any style information.\n${XML_FILE}`, XML_FILE],
])("a file that was saved again reads the same: %#", (saved, original) => {
  expect(read(saved)).toEqual(read(original));
});

test.each([
  ["fileNoPlays", bggPage()],
  ["fileNoPlays", '<plays username="x" total="0" page="9"/>'],
  ["fileNoPlays", bgStats([])],
  ["fileIsNotice", "<?xml version='1.0'?><message>Please try again later.</message>"],
  ["fileIsCollection", '<items totalitems="1"><item objectid="1"/></items>'],
  ["fileCutOff", XML_FILE.slice(0, -20)],
  ["fileCutOff", XML_FILE + XML_FILE.slice(0, -9)],
  ["fileCutOff", JSON_FILE.slice(0, -20)],
  ["fileNotOurs", "<!doctype html><html><body>Hello</body></html>"],
  ["fileNotOurs", "<a>".repeat(1e6)],
  ["fileNotOurs", '{"name":"a package","version":"1.0.0"}'],
  ["fileIsCsv", "Date;Game;Players\n"],
])("%s: %.30j", (refused, text) => {
  expect(read(text)).toEqual({ refused });
});
