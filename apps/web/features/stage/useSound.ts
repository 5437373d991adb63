import { useEffect, useEffectEvent, useRef } from "react";
import { audioOutput } from "../narrator/audio";
import { soundsHere } from "../narrator/broadcast";
import type { Sound } from "./sounds";
import { useVenue } from "./venue";

/** Plays a sound on this device, whichever makes the table's. */
export function playHere(sound: Sound): void {
  const output = audioOutput();
  // Sounds given to a sleeping context would all come at once when it wakes.
  if (output?.context.state !== "running") return;
  // The screen says all that a sound does, so one that cannot be loaded is left out.
  import("./sounds").then(({ playSound }) => playSound(output, sound)).catch(() => {});
}

/** Plays a sound of the show, on the device that makes the table's sounds and on no other. */
export function useSound(): (sound: Sound) => void {
  const { audible } = useVenue();
  return (sound) => {
    if (audible && soundsHere() && !document.hidden) playHere(sound);
  };
}

/** Plays a sound each time that a count rises. */
export function useSoundOnRise(count: number, sound: Sound | null): void {
  const play = useSound();
  const before = useRef(count);
  const onRise = useEffectEvent(() => sound && play(sound));
  useEffect(() => {
    if (count > before.current) onRise();
    before.current = count;
  }, [count]);
}
