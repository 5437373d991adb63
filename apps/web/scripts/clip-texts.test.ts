import { readdirSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import rendered from "../../../voice/rendered-clips.json" with { type: "json" };
import lengths from "../features/narrator/clip-lengths.json" with { type: "json" };
import neuralClips from "../features/narrator/neural-clips.json" with { type: "json" };
import scriptClips from "../features/narrator/script-clips.json" with { type: "json" };
import { LOCALES } from "../i18n/locales";
import { clipTexts, cueTexts, scriptFiles } from "./clip-texts";

const mapped = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

describe.each(LOCALES)("in %s", (locale) => {
  const { clips, neural } = rendered[locale];
  const folder = fileURLToPath(new URL(`../public/clips/${locale}/`, import.meta.url));

  test("every line has a clip of its present words, with no name in them (else run `npm run clips`)", () => {
    expect(mapped(clips, ({ text }) => text)).toEqual(clipTexts(locale));
    expect(Object.values(clipTexts(locale)).filter((text) => text.includes("{"))).toEqual([]);
    expect([neuralClips[locale], lengths[locale]]).toEqual([
      neural,
      mapped(cueTexts(locale), (_, id) => clips[id].ms),
    ]);
    expect(scriptClips[locale]).toEqual(
      mapped(scriptFiles(locale), (file) => ({ file, ms: clips[file].ms })),
    );
  });

  test("the files are those clips and no others, each the size that its length gives", () => {
    const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".mp3"));
    expect(files.sort()).toEqual(
      Object.keys(clips)
        .map((id) => `${id}.mp3`)
        .sort(),
    );
    const paddingMs = (id) => statSync(`${folder}${id}.mp3`).size / (neural ? 5 : 3) - clips[id].ms;
    expect(Object.keys(clips).filter((id) => paddingMs(id) < 0 || paddingMs(id) > 200)).toEqual([]);
  });

  test("no line comes near the 15 seconds at which browsers cut speech off", () => {
    expect(Math.max(...Object.values(clips).map(({ ms }) => ms))).toBeLessThan(10_000);
  });
});
