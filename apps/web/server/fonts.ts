import { createHash } from "node:crypto";
import { BUILT_IN_SCRIPTS } from "@nightkeeper/engine/built-in-scripts";
import { MESSAGES } from "./messages";
import { TYPEFACES } from "./typefaces";

/**
 * One font file, cut down at build time to the characters that the app itself writes. With these and `holdFonts`,
 * a Korean table loads 152 KB of fonts and shows in 3.2 s on a slow phone, against 350 KB and 4.2 s.
 */
export interface Cut {
  /** Its name in the styles, and inside the file. */
  family: string;
  /** Under the app's `node_modules`. */
  source: string;
  characters: string;
  /** The range of a variable font's weights that the screens use. */
  weights?: { min: number; max: number };
}

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const written = [...new Set(`${ASCII}${JSON.stringify([MESSAGES, BUILT_IN_SCRIPTS, TYPEFACES])}·…−×№←↑→↓✕`)]
  .sort()
  .join("");
const hangul = written.replace(/\P{Script=Hangul}/gu, "");
const latin = written.replace(/\p{Script=Hangul}/gu, "");

const { pretendard, "gowun-batang": gowun, "im-fell-english": fell } = TYPEFACES;
const TEXT = {
  family: pretendard.cutName,
  source: pretendard.file,
  weights: { min: 400, max: 700 },
} as const;

/** Where two of a family overlap the later one is used, so an English page names Korean without loading Hangul. */
const CUTS: Cut[] = [
  { ...TEXT, characters: hangul },
  { ...TEXT, characters: `${latin}한국어` },
  { family: gowun.cutName, source: gowun.file.replace("latin", "korean"), characters: hangul },
  { family: gowun.cutName, source: gowun.file, characters: latin },
  // The Latin title face draws 1 as a Roman I, and its question mark is too ornate.
  { family: `${gowun.cutName} Digits`, source: gowun.file, characters: "0123456789?" },
  { family: fell.cutName, source: fell.file, characters: latin },
];

/** The files are cached for good, so each is named by what it holds. */
export const FONT_FILES = new Map(
  CUTS.map((cut) => [
    `${createHash("sha256").update(JSON.stringify(cut)).digest("hex").slice(0, 12)}.woff2`,
    cut,
  ]),
);

/** A face is skipped for a character that it lacks, so a range need only tell the two scripts apart. */
function rangeOf({ characters }: Cut): string {
  if (characters === hangul) return "U+AC00-D7A3";
  const listed = [...characters.replace(ASCII, "")].map(
    (character) => `U+${character.charCodeAt(0).toString(16)}`,
  );
  return (characters.includes(ASCII) ? ["U+20-7E", ...listed] : listed).join(",");
}

export const FONT_FACES = [...FONT_FILES]
  .map(
    ([file, cut]) =>
      `@font-face{font-family:"${cut.family}";src:url(/fonts/${file});font-display:swap;` +
      `font-weight:${cut.weights ? `${cut.weights.min} ${cut.weights.max}` : "400 700"};unicode-range:${rangeOf(cut)}}`,
  )
  .join("");
