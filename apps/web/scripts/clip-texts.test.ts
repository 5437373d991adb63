import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import lengths from "../features/narrator/clip-lengths.json" with { type: "json" };
import { LOCALES } from "../i18n/locales";
import { clipTexts, fingerprintOf } from "./clip-texts";

test.each(LOCALES)("every %s cue has a clip of its present text (else run `npm run clips`)", (locale) => {
  const texts = Object.entries(clipTexts(locale));
  const file = (id: string) => readFileSync(new URL(`../public/clips/${locale}/${id}.mp3`, import.meta.url));
  expect(Object.keys(lengths[locale])).toEqual(texts.map(([id]) => id));
  expect(texts.filter(([id, text]) => text.includes("{") || !file(id).includes(fingerprintOf(text)))).toEqual(
    [],
  );
});

test.each(LOCALES)("no %s cue comes near the 15 seconds at which browsers cut speech off", (locale) => {
  expect(Math.max(...Object.values(lengths[locale]))).toBeLessThan(10_000);
});
