import type { Clock, Cue, Voice } from "@nightkeeper/engine/narrator";
import type { Locale } from "@/i18n/locales";
import { masksHere, onBroadcast, passSoundOn } from "./broadcast";
import { loadClip, playSound } from "./clips";
import { playChime, setRain } from "./effects";
import { recordingOf } from "./kept-recordings";
import { type SoundSettings, soundSettings } from "./preferences";
import { deviceVoice, prefersClips, speak } from "./speech";

/** Slower than any usual voice, so that the next sentence does not cut this one off. */
const MS_PER_CHARACTER: Record<Locale, number> = { en: 68, ko: 140 };
const BREATH_MS = 450;
/** How long a sequence waits for its clips, before it goes to the device's voice instead. */
const CLIP_PATIENCE_MS = 1200;

export const browserClock: Clock = {
  now: () => Date.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

/** A cue in words. */
export interface Line {
  text: string;
  /** Without names, as a recording has it. */
  plain: string;
  clip: { file: string; ms: number } | undefined;
}

export interface BrowserVoice extends Voice {
  /** `recordingKey` is for a screen that speaks for another device, whose host has recorded the line. */
  say(cue: Cue, recordingKey?: string): void;
}

/** How one sequence is spoken, from its first line to its last. */
interface Casting {
  cues: Cue[];
  settings: SoundSettings;
  ownVoice: boolean;
  /** Null for the clips. */
  device: SpeechSynthesisVoice | null;
  /** Fails if not all of the clips can be had. */
  loaded?: Promise<unknown>;
}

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

function cast(locale: Locale, cues: Cue[], lines: Line[]): Casting {
  const settings = soundSettings.get();
  const unrecorded = lines.filter(({ plain }) => plain && !recordingOf(locale, plain));
  const ownVoice =
    settings.ownVoice === "always" || (settings.ownVoice === "whole" && unrecorded.length === 0);
  const clips = (ownVoice ? unrecorded : lines.filter(({ plain }) => plain)).map(({ clip }) => clip);
  const casting = { cues, settings, ownVoice, device: deviceVoice(locale) };
  if (!casting.device || !prefersClips(locale) || clips.includes(undefined)) return casting;
  const loaded = new Promise((resolve, reject) => {
    Promise.all(clips.map((clip) => clip && loadClip(locale, clip.file))).then(resolve, reject);
    setTimeout(reject, CLIP_PATIENCE_MS);
  });
  loaded.catch(() => {});
  return { ...casting, device: null, loaded };
}

/** The host's recordings, then the bundled clips or the device's speech. If one of those two fails, the other goes on to the end. */
export function browserVoice(locale: Locale, lineOf: (cue: Cue) => Line): BrowserVoice {
  const speaker = {};
  let sequence: Casting | undefined;
  const castFor = (cues: Cue[]): Casting => cast(locale, cues, cues.map(lineOf));
  const start = (stop: () => void): void => {
    speaking = { speaker, stop };
  };

  function sayUnrecorded(line: Line, casting: Casting, mayFallBack = true): void {
    const { text, clip } = line;
    const fallBack = (device: SpeechSynthesisVoice | null): void => {
      if (!mayFallBack || device === casting.device) return;
      Object.assign(casting, { device, loaded: undefined });
      sayUnrecorded(line, casting, false);
    };
    if (casting.device) start(speak(casting.device, text, () => fallBack(null)));
    else if (clip) {
      const file = Promise.resolve(casting.loaded).then(() => loadClip(locale, clip.file));
      start(playSound(file, casting.settings.rate, () => fallBack(deviceVoice(locale))));
    }
  }

  return {
    begin(cues) {
      sequence = castFor(cues);
    },
    // The same for every source, so that neither a fallback nor a screen that speaks changes the timing.
    lengthOf(cue) {
      const { text, plain, clip } = lineOf(cue);
      const { rate, ownVoice } = soundSettings.get();
      const recorded = ownVoice === "never" ? undefined : recordingOf(locale, plain);
      const spoken = Math.max(text.length * MS_PER_CHARACTER[locale], clip?.ms ?? 0, recorded?.ms ?? 0);
      return Math.round(spoken / rate) + BREATH_MS;
    },
    say(cue, recordingKey) {
      silence();
      // Someone has picked another voice meanwhile.
      if (sequence && sequence.settings !== soundSettings.get()) sequence = castFor(sequence.cues);
      const [casting, line] = [sequence ?? castFor([cue]), lineOf(cue)];
      const recorded = casting.ownVoice ? recordingOf(locale, line.plain) : undefined;
      if (passSoundOn({ sentence: { at: Date.now(), cue, recording: recorded?.key ?? undefined } }))
        return start(() => passSoundOn({ sentence: null }));
      if (casting.settings.muted || !line.text) return;
      if (!recordingKey && !recorded) return sayUnrecorded(line, casting);
      const sound = import("./own-voice").then((own) =>
        recorded ? own.soundOf(recorded) : own.fetchSound(recordingKey ?? ""),
      );
      start(playSound(sound, casting.settings.rate, () => sayUnrecorded(line, casting)));
    },
    hush() {
      if (speaking?.speaker === speaker) silence();
    },
    chime: (name) => void (passSoundOn({ chime: { at: Date.now(), name } }) || playChime(name)),
    mask: (masked) => void passSoundOn({ masked }),
  };
}
