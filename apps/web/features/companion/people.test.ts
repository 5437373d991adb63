import { expect, test } from "vitest";
import { peopleAt } from "./people";

const ranked = (...seats) => ({ standings: seats.map((seat) => ({ seat })) });
const [LIVE, REAL] = ["last-night/digital", "last-night/companion"];

test.each([
  ["nobody from a game against bots", LIVE, ["Player", "Colette", "Gaston"], { bots: [1, 2] }, []],
  ["the people beside a bot", LIVE, ["Ari", "Colette", "Bo"], { bots: [1] }, ["Ari", "Bo"]],
  ["nobody from a live table that does not say who its bots are", LIVE, ["Ari", "Colette"], {}, []],
  ["no name that played no case", REAL, ["Ari", "Bp", "Bo"], { result: ranked(2, 0) }, ["Ari", "Bo"]],
  ["no seat without a name", REAL, ["Ari", "#2", ""], {}, ["Ari"]],
  ["everyone from a match with no winner", REAL, ["Ari", "Bo"], { result: ranked() }, ["Ari", "Bo"]],
])("set-up offers %s", (_, module, names, more, offered) => {
  expect(peopleAt({ module, names, result: null, ...more })).toEqual(offered);
});
