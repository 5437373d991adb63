import { useEffect, useEffectEvent, useState } from "react";
import type { Sound } from "./sounds";
import { useHurry } from "./useHurry";
import { useSound } from "./useSound";

export interface Beat {
  /** The pause before it. */
  afterMs: number;
  sound?: Sound;
}

export interface Staging {
  /** How many beats have come. */
  reached: number;
  done: boolean;
  hurry(): void;
}

/**
 * Tells something that has already happened, a beat at a time. It is this screen's alone: the table does not wait
 * for it. Unless it is `staged` when first drawn, as for someone who has just come back, it is all told at once.
 * It starts again for each new `scene`.
 */
export function useStaging(beats: readonly Beat[], staged: boolean, scene = 0): Staging {
  const play = useSound();
  const opening = { scene, told: staged && !document.hidden ? 0 : Infinity };
  const [place, setPlace] = useState(opening);
  if (place.scene !== scene) setPlace(opening);
  const reached = Math.min(place.scene === scene ? place.told : opening.told, beats.length);
  const done = reached === beats.length;
  const reach = (count: number): void => {
    const sound = beats.slice(reached, count).findLast((beat) => beat.sound)?.sound;
    if (sound) play(sound);
    setPlace({ scene, told: count });
  };
  const hurry = (): void => reach(beats.length);
  useHurry(done ? undefined : hurry);

  // A hidden page's timers are slow, so it would come back to a show that the room has long seen.
  const onBeat = useEffectEvent(() => reach(document.hidden ? beats.length : reached + 1));
  const pause = beats[reached]?.afterMs;
  // biome-ignore lint/correctness/useExhaustiveDependencies: two beats in a row may have the same pause
  useEffect(() => {
    if (pause === undefined) return;
    const timer = setTimeout(onBeat, pause);
    return () => clearTimeout(timer);
  }, [pause, reached, scene]);
  return { reached, done, hurry };
}
