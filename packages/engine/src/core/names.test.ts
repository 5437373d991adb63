import { describe, expect, test } from "vitest";
import { checkName, checkNames, namesForSeats, normalizeText } from "./names";

describe("the same name, typed and pasted in different ways", () => {
  test.each([
    ["decomposed Hangul from a Mac", "민수".normalize("NFD"), "민수"],
    ["a zero-width space", "민\u200b수", "민수"],
    ["a byte-order mark", "\ufeffAri", "Ari"],
    ["a no-break and an ideographic space", " Ari\u00a0\u3000Kim ", "Ari Kim"],
    ["full-width letters", "Ａｒｉ", "Ari"],
    ["a line break", "Ari\r\n", "Ari"],
    ["a NUL, which PostgreSQL cannot store", "A\0ri", "Ari"],
    ["half a surrogate pair", "Ari\ud83d", "Ari"],
  ])("%s", (_, typed, name) => {
    expect(normalizeText(typed)).toBe(name);
    expect(checkNames([name, normalizeText(typed)])).toEqual({ refused: "nameTaken" });
  });

  test("letter case does not tell two players apart", () => {
    expect(checkName("ari", ["ARI"])).toEqual({ refused: "nameTaken" });
  });
});

test.each(["ㅋㅋ", "👨‍👩‍👧", "O'Neil", "<b>x</b>", "=1+1"])("%s stays as typed", (name) => {
  expect(normalizeText(name)).toBe(name);
  expect(checkName(name, [])).toBeNull();
});

test.each(["", "   ", "\u3164", "\u200d"])("a name that shows nothing (%j) is empty", (name) => {
  expect(checkName(normalizeText(name), [])).toEqual({ refused: "nameEmpty" });
});

test("length counts what a reader sees, after normalising", () => {
  expect(checkName(normalizeText("한".repeat(16).normalize("NFD")), [])).toBeNull();
  expect(checkName("한".repeat(17), [])).toEqual({ refused: "nameTooLong", figures: { max: 16 } });
});

test("a seat without a name goes by its number, and never by another player's name", () => {
  expect(namesForSeats(["Ari", "#3"], 4)).toEqual(["Ari", "#3", "#3′", "#4"]);
  expect(namesForSeats(["Ari", "Bo", "Cho"], 2)).toEqual(["Ari", "Bo"]);
});
