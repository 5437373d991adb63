import { soundSettings } from "./preferences";

export interface AudioOutput {
  context: AudioContext;
  /** Everything plays through this, at the chosen volume. */
  master: GainNode;
}

let output: AudioOutput | undefined;
const onUnlock = new Set<() => void>();
let unlocked = false;

/** Null until a tap has unlocked it, and where the browser has no Web Audio. */
export function audioOutput(): AudioOutput | null {
  return output ?? null;
}

function open(): AudioOutput {
  const context = new AudioContext();
  const master = context.createGain();
  master.connect(context.destination);
  const follow = (): void => {
    const { muted, volume } = soundSettings.get();
    master.gain.value = muted ? 0 : volume;
  };
  follow();
  soundSettings.subscribe(follow);
  // Without this an iPhone's ring switch silences the chimes.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  return { context, master };
}

/** Must be called inside a tap: phones allow neither sound nor speech until one has asked for it. */
export function unlockSound(): void {
  if (typeof AudioContext !== "undefined") output ??= open();
  output?.context.resume().catch(() => {});
  if (unlocked) return;
  unlocked = true;
  globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  for (const listener of onUnlock) listener();
}

export const isUnlocked = (): boolean => unlocked;

export function subscribeToUnlock(listener: () => void): () => void {
  onUnlock.add(listener);
  return () => onUnlock.delete(listener);
}
