import type { Cue, Voice } from "@nightkeeper/engine/narrator";
import { useLocale, useMessages } from "next-intl";
import { useEffect, useMemo, useSyncExternalStore } from "react";
import { useCodeText } from "@/i18n/useCodeText";
import { isUnlocked, subscribeToUnlock, unlockSound } from "./audio";
import { browserVoice } from "./browser-voice";
import { preloadClips } from "./clips";

export function useCueText(): (cue: Cue) => string {
  const textOf = useCodeText("cues");
  return useMemo(() => (cue) => textOf(cue.id, cue.values) ?? cue.id, [textOf]);
}

const useIsUnlocked = (): boolean => useSyncExternalStore(subscribeToUnlock, isUnlocked, () => false);

/** A device that has a voice fetches its page's clips ahead. A phone that only plays needs none. */
export function useVoice(): Voice {
  const locale = useLocale();
  const { cues } = useMessages();
  const unlocked = useIsUnlocked();
  useEffect(() => {
    if (unlocked) void preloadClips(locale, Object.keys(cues));
  }, [unlocked, locale, cues]);
  const textOf = useCueText();
  return useMemo(() => browserVoice(locale, textOf), [locale, textOf]);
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
