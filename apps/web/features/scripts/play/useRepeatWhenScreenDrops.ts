import { useEffect } from "react";
import { onBroadcast, soundsHere } from "../../narrator/broadcast";
import type { Narration } from "../../narrator/useNarration";

/** A screen's offer to speak outlasts the screen by up to this long. */
const UNHEARD_MS = 5500;

/** When the sound comes back from a television, goes back to the first line that it may not have said. */
export function useRepeatWhenScreenDrops({ narrator }: Narration): void {
  useEffect(() => {
    /** When each beat's line was last still being said. */
    const saidUntil = new Map<number, number>();
    let speaking: number | null = null;
    const follow = (): void => {
      const { status, beat, holdEndsAt } = narrator.getState();
      if (speaking !== null) saidUntil.set(speaking, Date.now());
      speaking = status === "playing" && holdEndsAt === null ? beat : null;
    };
    follow();

    let wasHere = soundsHere();
    const onSound = (): void => {
      const cameBack = soundsHere() && !wasHere;
      wasHere = soundsHere();
      if (!cameBack || narrator.getState().status !== "playing") return;
      follow();
      const unheard = [...saidUntil].filter(([, at]) => at > Date.now() - UNHEARD_MS).map(([beat]) => beat);
      if (unheard.length > 0) narrator.retell(narrator.script, Math.min(...unheard));
    };
    const stops = [narrator.subscribe(follow), onBroadcast(onSound)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [narrator]);
}
