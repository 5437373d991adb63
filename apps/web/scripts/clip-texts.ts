import { createHash } from "node:crypto";
import type { Locale } from "../i18n/locales";
import { MESSAGES } from "../server/messages";

const UNNAMED = "Unnamed";

/** What each clip says. A recording cannot say a name, so such a cue has a second wording without it. */
export function clipTexts(locale: Locale): Record<string, string> {
  const cues: Record<string, string> = MESSAGES[locale].cues;
  const spoken = Object.entries(cues).filter(([id]) => !id.endsWith(UNNAMED));
  return Object.fromEntries(spoken.map(([id, text]) => [id, cues[id + UNNAMED] ?? text]));
}

/** Written into each clip's tag, so that one which has fallen behind its text is noticed. */
export const fingerprintOf = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 16);
