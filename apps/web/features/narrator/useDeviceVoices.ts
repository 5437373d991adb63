import { useEffect, useState } from "react";
import type { Locale } from "@/i18n/locales";
import { deviceVoices } from "./speech";

/** The list may fill late. */
export function useDeviceVoices(locale: Locale): SpeechSynthesisVoice[] {
  const [voices, setVoices] = useState<SpeechSynthesisVoice[]>([]);
  useEffect(() => {
    const read = (): void => setVoices(deviceVoices(locale));
    read();
    globalThis.speechSynthesis?.addEventListener?.("voiceschanged", read);
    return () => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", read);
  }, [locale]);
  return voices;
}
