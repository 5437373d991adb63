import type { Locale } from "@/i18n/locales";
import neural from "./neural-clips.json" with { type: "json" };
import { CLIPS, soundSettings } from "./preferences";

/** A voice that has not begun by then never will. */
const START_PATIENCE_MS = 2000;

/** Apple ships joke voices, and lists them before its real ones. */
const NOVELTY =
  /eloquence|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox|Fred|Junior|Kathy|Ralph|Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\b/i;

const failed = new Set<string>();

/** The device's voices for a language, best first. One that needs no network is worth most. */
export function deviceVoices(locale: Locale): SpeechSynthesisVoice[] {
  const merit = (voice: SpeechSynthesisVoice): number =>
    (NOVELTY.test(voice.name) ? -4 : 0) + (voice.localService ? 2 : 0) + (voice.default ? 1 : 0);
  return (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter(({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === locale)
    .sort((a, b) => merit(b) - merit(a));
}

/** Unless a voice that this device has was picked, the clips come first where a neural voice spoke them. */
export function prefersClips(locale: Locale): boolean {
  const wanted = soundSettings.get().voices[locale];
  if (wanted === CLIPS) return true;
  return neural[locale] && !deviceVoices(locale).some(({ voiceURI }) => voiceURI === wanted);
}

/** The one that was picked, or else the best that works. Looked up for each sequence, since the list may fill late. */
export function deviceVoice(locale: Locale): SpeechSynthesisVoice | null {
  const wanted = soundSettings.get().voices[locale];
  const voices = deviceVoices(locale).filter(({ voiceURI }) => !failed.has(voiceURI));
  return voices.find(({ voiceURI }) => voiceURI === wanted) ?? voices[0] ?? null;
}

/** A sound check gives voices that failed another chance. */
export function forgiveVoices(): void {
  failed.clear();
}

/** Says a sentence, calling `onFailure` at most once if the voice will not. Returns a way to stop it. */
export function speak(voice: SpeechSynthesisVoice, text: string, onFailure: () => void): () => void {
  const { rate, volume } = soundSettings.get();
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    voice,
    rate,
    volume,
    lang: voice.lang.replace("_", "-"),
  });
  const stop = (): void => {
    clearTimeout(watchdog);
    utterance.onerror = null;
    speechSynthesis.cancel();
  };
  const fail = (error?: SpeechSynthesisErrorCode): void => {
    stop();
    // No voice can speak before a tap or over a call, and a phone silences a hidden page.
    if (error !== "not-allowed" && error !== "audio-busy" && !document.hidden) failed.add(voice.voiceURI);
    onFailure();
  };
  const watchdog = setTimeout(() => fail(), START_PATIENCE_MS);
  utterance.onstart = () => clearTimeout(watchdog);
  utterance.onend = utterance.onstart;
  // Being cut off by a phone call or another page is no fault of the voice.
  utterance.onerror = ({ error }) =>
    error === "interrupted" || error === "canceled" ? clearTimeout(watchdog) : fail(error);
  speechSynthesis.speak(utterance);
  return stop;
}
