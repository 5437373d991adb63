import {
  type Cue,
  Narrator,
  type NarratorPosition,
  type NarratorState,
  type Script,
  type Voice,
} from "@nightkeeper/engine/narrator";
import { useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from "react";
import { useSafeToReload } from "@/device/useSafeToReload";
import { browserClock } from "./browser-voice";
import { useCueText, useSoundUnlocked, useVoice } from "./useVoice";

export interface Narration extends NarratorState {
  narrator: Narrator;
  /** The caption in words. */
  text: string | null;
}

interface Options {
  onDone?(): void;
  /** Where to start, after a reload. */
  from?: NarratorPosition | undefined;
  /** Holds the script still, as while another is being told over it. */
  suspended?: boolean;
  /** The match is run by the server, so this script is no reason to hold an upgrade back. */
  live?: boolean;
  /** For cues that bring their own words. */
  teller?: { voice: Voice; textOf(cue: Cue): string };
}

/** Plays a script once, as soon as sound is allowed. For another script, give the component another key. */
export function useNarration(
  script: Script,
  { onDone, from, suspended = false, live = false, teller }: Options = {},
): Narration {
  const [cueText, cueVoice] = [useCueText(), useVoice()];
  const textOf = teller?.textOf ?? cueText;
  const unlocked = useSoundUnlocked();
  const voice = useLatestVoice(teller?.voice ?? cueVoice);
  const [narrator] = useState(() => new Narrator(script, browserClock, voice, from));
  const state = useSyncExternalStore(narrator.subscribe, narrator.getState, narrator.getState);
  useSafeToReload(live);

  useEffect(() => {
    if (!unlocked || suspended) return;
    narrator.play();
    return () => narrator.pause();
  }, [narrator, unlocked, suspended]);

  // A hidden tab may be silenced, and players with closed eyes would not know what they missed.
  useEffect(() => {
    let interrupted = false;
    const follow = (): void => {
      if (document.hidden) {
        interrupted = narrator.getState().status === "playing" && narrator.beat?.eyesClosed === true;
        if (interrupted) narrator.pause();
      } else if (interrupted) narrator.play();
    };
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, [narrator]);

  const finish = useEffectEvent(() => onDone?.());
  useEffect(() => {
    if (state.status === "done") finish();
  }, [state.status]);

  return { ...state, narrator, text: state.caption && textOf(state.caption) };
}

/** One voice for the life of a script, which follows a change of language. */
function useLatestVoice(current: Voice): Voice {
  const latest = useRef(current);
  useEffect(() => {
    latest.current = current;
    return current.hush;
  }, [current]);
  return {
    ...current,
    begin: (cues) => latest.current.begin?.(cues),
    lengthOf: (cue) => latest.current.lengthOf(cue),
    say: (cue) => latest.current.say(cue),
    hush: () => latest.current.hush(),
  };
}
