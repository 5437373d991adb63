import { type Cue, cuesOf, type Script } from "@nightkeeper/engine/narrator";
import { type Language, textOfCue } from "@nightkeeper/engine/scripts";
import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { usePreference } from "@/storage/preference";
import { type BrowserVoice, browserVoice, type Line } from "../narrator/browser-voice";
import { keptRecordings, recordingOf } from "../narrator/kept-recordings";
import clips from "../narrator/script-clips.json" with { type: "json" };
import { useDeviceVoices } from "../narrator/useDeviceVoices";

const BY_TEXT = { en: new Map(Object.entries(clips.en)), ko: new Map(Object.entries(clips.ko)) };

/** A line has a clip if a built-in script says the very same words. */
export const scriptLine = (language: Language, text: string): Line => ({
  text,
  plain: text,
  clip: BY_TEXT[language].get(text),
});

export const isBundled = (language: Language, texts: string[]): boolean =>
  texts.every((text) => !text || BY_TEXT[language].has(text));

/** What speaks a script. That is in the script's language, which need not be the page's. */
export function useTeller(language: Language): { voice: BrowserVoice; textOf(cue: Cue): string } {
  return useMemo(
    () => ({
      voice: browserVoice(language, (cue) => scriptLine(language, textOfCue(cue))),
      textOf: textOfCue,
    }),
    [language],
  );
}

/** Says so, if this device could show some of these lines but not say them. */
export function useUnspoken(language: Language, told: Script): string | null {
  const t = useTranslations("scripts.setup");
  const hasVoice = useDeviceVoices(language).length > 0;
  usePreference(keptRecordings);
  const texts = [...new Set(cuesOf(told).map(textOfCue))];
  const count = texts.filter((text) => !isBundled(language, [text]) && !recordingOf(language, text)).length;
  return hasVoice || count === 0 ? null : t("unspoken", { count });
}
