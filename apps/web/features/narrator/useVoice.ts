import type { Cue, Voice } from "@nightkeeper/engine/narrator";
import { useLocale, useTranslations } from "next-intl";
import { useEffect, useMemo, useSyncExternalStore } from "react";
import { isUnlocked, subscribeToUnlock, unlockSound } from "./audio";
import { browserVoice } from "./browser-voice";
import { preloadClips } from "./clips";

export function useCueText(): (cue: Cue) => string {
  const t = useTranslations("cues");
  // `engine-codes.ts` holds every script's cues against these messages.
  return useMemo(() => (cue) => t(cue.id as never, cue.values as never), [t]);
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
