import type { Broadcast } from "@nightkeeper/api";

// What this page's narrator is doing, for the screens that mirror a companion's table.

type Sounds = Omit<NonNullable<Broadcast["sounds"]>, "tab">;
export type Shown = Omit<Broadcast, "sounds">;

export const NOTHING_SHOWN: Shown = { caption: null, eyesClosed: false, paused: false, countdown: null };

let shown = { ...NOTHING_SHOWN, at: 0 };
let sounds: Sounds = { sentence: null, chime: null, masked: false };
/** The screen that makes the sounds in this page's place. */
let speaker: string | null = null;
const listeners = new Set<() => void>();

function notify(): void {
  for (const listener of listeners) listener();
}

export function onBroadcast(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function currentBroadcast(): Broadcast {
  const { at, countdown, ...rest } = shown;
  const passedMs = countdown?.running ? Date.now() - at : 0;
  return {
    ...rest,
    countdown: countdown && { ...countdown, leftMs: Math.max(0, countdown.leftMs - passedMs) },
    sounds: speaker === null ? null : { tab: speaker, ...sounds },
  };
}

/** Returns a way to take it off the screens. */
export function showOnScreens(now: Shown): () => void {
  const own = { ...now, at: Date.now() };
  shown = own;
  notify();
  return () => void (shown === own && showOnScreens(NOTHING_SHOWN));
}

export function leaveSoundTo(tab: string | null): void {
  if (tab === speaker) return;
  speaker = tab;
  sounds = { ...sounds, sentence: null, chime: null };
  notify();
}

/** True if a screen is to make this sound, and so this page must not. Each sound is given to one device. */
export function passSoundOn(sound: Partial<Sounds>): boolean {
  sounds = { ...sounds, ...sound };
  notify();
  return speaker !== null;
}

export const soundsHere = (): boolean => speaker === null;

export const masksHere = (): boolean => sounds.masked && soundsHere();
