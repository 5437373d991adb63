import type { Cue } from "@nightkeeper/engine/narrator";
import { useLocale, useMessages } from "next-intl";
import { useEffect, useMemo, useSyncExternalStore } from "react";
import type { Locale } from "@/i18n/locales";
import { useCodeText } from "@/i18n/useCodeText";
import { isUnlocked, subscribeToUnlock, unlockSound } from "./audio";
import { type BrowserVoice, browserVoice, type Line } from "./browser-voice";
import { useClipLengths } from "./ClipLengths";
import { preloadClips } from "./clips";
import { plainCues } from "./plain-cues";

export function useCueText(): (cue: Cue) => string {
  const textOf = useCodeText("cues");
  return useMemo(() => (cue) => textOf(cue.id, cue.values) ?? cue.id, [textOf]);
}

const useIsUnlocked = (): boolean => useSyncExternalStore(subscribeToUnlock, isUnlocked, () => false);

/** Fetches what these lines will be spoken from. */
export function preloadLines(locale: Locale, lines: Omit<Line, "text">[]): void {
  void preloadClips(
    locale,
    lines.flatMap(({ clip }) => clip?.file ?? []),
  );
  import("./own-voice").then(
    (own) =>
      own.preloadRecordings(
        locale,
        lines.map(({ plain }) => plain),
      ),
    () => {},
  );
}

/** A device that has a voice fetches its page's clips ahead. A phone that only plays needs none. */
export function useVoice(): BrowserVoice {
  const locale = useLocale();
  const { cues } = useMessages();
  const unlocked = useIsUnlocked();
  const textOf = useCueText();
  const lengths = useClipLengths();
  const [voice, lines] = useMemo(() => {
    const byId = new Map(
      Object.entries(plainCues(cues)).map(([id, plain]) => [
        id,
        { plain, clip: { file: id, ms: lengths[id] ?? 0 } },
      ]),
    );
    const lineOf = (cue: Cue): Line => ({
      text: textOf(cue),
      plain: "",
      clip: undefined,
      ...byId.get(cue.id),
    });
    return [browserVoice(locale, lineOf), [...byId.values()]];
  }, [locale, cues, textOf, lengths]);
  useEffect(() => {
    if (unlocked) preloadLines(locale, lines);
  }, [unlocked, locale, lines]);
  return voice;
}

/** Whether sound is allowed yet. Any tap or key allows it, and brings it back after a phone call. */
export function useSoundUnlocked(): boolean {
  const unlocked = useIsUnlocked();
  useEffect(() => {
    // Asking starts the browser filling its list of voices.
    globalThis.speechSynthesis?.getVoices();
    for (const type of ["click", "keyup"]) addEventListener(type, unlockSound);
    return () => {
      for (const type of ["click", "keyup"]) removeEventListener(type, unlockSound);
    };
  }, []);
  return unlocked;
}
