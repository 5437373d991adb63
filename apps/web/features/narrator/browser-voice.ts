import type { Clock, Cue, Voice } from "@nightkeeper/engine/narrator";
import type { Locale } from "@/i18n/locales";
import { masksHere, onBroadcast, passSoundOn } from "./broadcast";
import { clipLength, playClip } from "./clips";
import { playChime, setRain } from "./effects";
import { soundSettings } from "./preferences";
import { chosenVoice, speak } from "./speech";

/** Slower than any usual voice, so that the next sentence does not cut this one off. */
const MS_PER_CHARACTER: Record<Locale, number> = { en: 68, ko: 140 };
const BREATH_MS = 450;

export const browserClock: Clock = {
  now: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

/**
 * The sentence last begun. A device has one queue of speech, and cancelling empties all of it, so
 * a page has one speaker at a time: the latest takes over, and each can hush only itself.
 */
let speaking: { speaker: object; stop(): void } | undefined;

function silence(): void {
  speaking?.stop();
  speaking = undefined;
}

soundSettings.subscribe(() => soundSettings.get().muted && silence());

onBroadcast(() => setRain(masksHere()));

/** The device's speech where it works, and the bundled clips where it does not. */
export function browserVoice(locale: Locale, textOf: (cue: Cue) => string): Voice {
  const speaker = {};
  return {
    // The same for either source, so that falling back in mid-script changes no timing.
    lengthOf(cue) {
      const spoken = Math.max(textOf(cue).length * MS_PER_CHARACTER[locale], clipLength(locale, cue.id));
      return Math.round(spoken / soundSettings.get().rate) + BREATH_MS;
    },
    say(cue) {
      silence();
      if (passSoundOn({ sentence: { at: Date.now(), cue } })) {
        speaking = { speaker, stop: () => passSoundOn({ sentence: null }) };
        return;
      }
      const { muted, rate } = soundSettings.get();
      if (muted) return;
      const fallBack = (): void => {
        speaking = { speaker, stop: playClip(locale, cue.id, rate) };
      };
      const voice = chosenVoice(locale);
      if (voice) speaking = { speaker, stop: speak(voice, textOf(cue), fallBack) };
      else fallBack();
    },
    hush() {
      if (speaking?.speaker === speaker) silence();
    },
    chime: (name) => void (passSoundOn({ chime: { at: Date.now(), name } }) || playChime(name)),
    mask: (masked) => void passSoundOn({ masked }),
  };
}
