import type { Cue, Voice } from "@nightkeeper/engine/narrator";
import { useLocale } from "next-intl";
import { useEffect, useMemo, useSyncExternalStore } from "react";
import { useCodeText } from "@/i18n/useCodeText";
import { isUnlocked, subscribeToUnlock, unlockSound } from "./audio";
import { browserVoice } from "./browser-voice";
import { preloadClips } from "./clips";

export function useCueText(): (cue: Cue) => string {
  const textOf = useCodeText("cues");
  return useMemo(() => (cue) => textOf(cue.id, cue.values) ?? cue.id, [textOf]);
}

export function useVoice(): Voice {
  const locale = useLocale();
  const textOf = useCueText();
  return useMemo(() => browserVoice(locale, textOf), [locale, textOf]);
}

/** Whether sound is allowed yet. Any tap or key allows it, and brings it back after a phone call. */
export function useSoundUnlocked(): boolean {
  const locale = useLocale();
  const unlocked = useSyncExternalStore(subscribeToUnlock, isUnlocked, () => false);
  useEffect(() => {
    // Asking starts the browser filling its list of voices.
    globalThis.speechSynthesis?.getVoices();
    for (const type of ["click", "keyup"]) addEventListener(type, unlockSound);
    return () => {
      for (const type of ["click", "keyup"]) removeEventListener(type, unlockSound);
    };
  }, []);
  useEffect(() => {
    if (unlocked) void preloadClips(locale);
  }, [unlocked, locale]);
  return unlocked;
}
