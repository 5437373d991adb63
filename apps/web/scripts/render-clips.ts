// Renders the narrator's fallback voice. Needs espeak-ng and lame on the PATH.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { LOCALES, type Locale } from "../i18n/locales";
import { clipTexts, fingerprintOf } from "./clip-texts";

const VOICES: Record<Locale, string[]> = {
  en: ["-v", "en-gb-x-rp", "-s", "160", "-p", "35"],
  ko: ["-v", "ko", "-s", "170", "-p", "40"],
};
const WAV_HEADER_BYTES = 44;
const WAV_BYTES_PER_MS = (22_050 * 2) / 1000;

const pathOf = (relative: string): string => fileURLToPath(new URL(`../${relative}`, import.meta.url));

function render(locale: Locale, id: string, text: string): number {
  const [wav, mp3] = [pathOf(`public/clips/${locale}/${id}.wav`), pathOf(`public/clips/${locale}/${id}.mp3`)];
  execFileSync("espeak-ng", [...VOICES[locale], "-z", "-w", wav, "--stdin"], { input: text });
  execFileSync("lame", [
    "--quiet",
    "-m",
    "m",
    "-b",
    "24",
    "--resample",
    "16",
    "--tc",
    fingerprintOf(text),
    wav,
    mp3,
  ]);
  const ms = Math.round((statSync(wav).size - WAV_HEADER_BYTES) / WAV_BYTES_PER_MS);
  rmSync(wav);
  return ms;
}

rmSync(pathOf("public/clips"), { recursive: true, force: true });
const lengths = LOCALES.map((locale) => {
  mkdirSync(pathOf(`public/clips/${locale}`), { recursive: true });
  const clips = Object.entries(clipTexts(locale)).map(([id, text]) => [id, render(locale, id, text)]);
  console.log(`${locale}: ${clips.length} clips`);
  return [locale, Object.fromEntries(clips)];
});
writeFileSync(
  pathOf("features/narrator/clip-lengths.json"),
  `${JSON.stringify(Object.fromEntries(lengths), null, 2)}\n`,
);
