import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { expect, test } from "vitest";
import { chooseLocale } from "@/i18n/choose-locale";
import { MESSAGES } from "@/server/messages";

const flatten = (tree: object, prefix = ""): [string, string][] =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
const [en, ko] = [MESSAGES.en, MESSAGES.ko].map((messages) => new Map(flatten(messages)));

const argumentsOf = (elements) =>
  elements.flatMap((element) => [
    ...(element.type === TYPE.literal || element.type === TYPE.pound ? [] : [element.value]),
    ...Object.values(element.options ?? {}).flatMap(({ value }) => argumentsOf(value)),
    ...argumentsOf(element.children ?? []),
  ]);
const literalsOf = (elements) =>
  elements.flatMap((element) => [
    ...(element.type === TYPE.literal ? [element.value] : []),
    ...Object.values(element.options ?? {}).flatMap(({ value }) => literalsOf(value)),
    ...literalsOf(element.children ?? []),
  ]);

test("both languages have the same messages, with the same arguments", () => {
  const shape = (messages) =>
    Object.fromEntries(
      [...messages].map(([key, text]) => [key, [...new Set(argumentsOf(parse(text)))].sort()]),
    );
  expect(shape(ko)).toEqual(shape(en));
});

test("no English is left in the Korean", () => {
  const PROPER =
    /Nicolas Robert|Pearl Games|BG Stats|BoardGameGeek|bgsplay|resvg|game-icons\.net|Lucide|Pretendard|IM Fell English|Gowun Batang|eSpeak NG|Letter|Chrome|Safari|Google|Node\.js|npm [a-z -]+|[A-Z]{2,}/g;
  expect(
    [...ko].filter(([, text]) => /[a-z]{3,}/i.test(literalsOf(parse(text)).join(" ").replace(PROPER, ""))),
  ).toEqual([]);
});

test("a name or number never takes a particle that depends on its last sound", () => {
  expect(
    [...ko].filter(([, text]) =>
      /\{\w+\}(이|가|은|는|을|를|와|과|으로|로|이다|이에요|예요)(?![가-힣])/.test(text),
    ),
  ).toEqual([]);
});

test.each([
  [undefined, "ko-KR,ko;q=0.9,en;q=0.8", "ko"],
  [undefined, "ja,en-GB;q=0.7,ko;q=0.3", "en"],
  [undefined, "fr", "en"],
  [undefined, null, "en"],
  ["ko", "en-US", "ko"],
  ["klingon", "ko", "ko"],
])("having chosen %s, a browser that asks for %s gets %s", (chosen, accepted, locale) => {
  expect(chooseLocale(chosen, accepted)).toBe(locale);
});
