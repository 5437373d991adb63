import { createHash } from "node:crypto";
import { BUILT_IN_SCRIPTS } from "@nightkeeper/engine/built-in-scripts";
import { everyLine } from "@nightkeeper/engine/scripts";
import { plainCues } from "../features/narrator/plain-cues";
import type { Locale } from "../i18n/locales";
import { MESSAGES } from "../server/messages";

/** What each cue's clip says. */
export const cueTexts = (locale: Locale): Record<string, string> => plainCues(MESSAGES[locale].cues);

/** The file of each line of the built-in scripts. It goes by its words, so a host's copy keeps the lines that it leaves alone. */
export function scriptFiles(locale: Locale): Record<string, string> {
  const cues = new Map(Object.entries(cueTexts(locale)).map(([id, text]) => [text, id]));
  const named = (text: string): string =>
    `scripts/${createHash("sha256").update(text).digest("hex").slice(0, 10)}`;
  const lines = Object.values(BUILT_IN_SCRIPTS).flatMap((script) => everyLine(script, locale));
  return Object.fromEntries(lines.map((text) => [text, cues.get(text) ?? named(text)]));
}

/** What every bundled clip says, by its file. */
export const clipTexts = (locale: Locale): Record<string, string> => ({
  ...cueTexts(locale),
  ...Object.fromEntries(Object.entries(scriptFiles(locale)).map(([text, file]) => [file, text])),
});
