import type { NarratedScreen } from "@nightkeeper/api";
import type { Pad } from "@nightkeeper/engine/logged";
import { useEffect } from "react";
import { newId } from "@/network/ids";
import { rpc } from "@/network/rpc";
import { Preference, usePreference } from "@/storage/preference";
import { keepTrying } from "../../companion/sync";
import { isTonight } from "../../roster/tonight";

/** Once a pad has been shown on a screen, so is each one after it that night, under the same code. */
export const mirror = new Preference<{ device: string | null; code: string | null; at: number }>(
  "pad-mirror",
  {
    ...{ device: null, code: null, at: 0 },
  },
);

/** Keys that follow each other closely go as one change. */
const PAUSE_MS = 150;

/** A game that a script narrates goes to the same screen, under the same code. */
export type Mirrored = Pad | NarratedScreen;
type Answer = Awaited<ReturnType<typeof rpc.pads.show.mutate>>;

let wanted: Mirrored | null | undefined;
let hear: ((answer: Answer) => void) | undefined;
let sending = false;

/** One request at a time, and always the latest, so that a screen never goes back. */
async function sendLatest(): Promise<void> {
  if (sending) return;
  sending = true;
  try {
    for (let { device } = mirror.get(); device && wanted !== undefined; { device } = mirror.get()) {
      const pad = wanted;
      const answer = await rpc.pads.show.mutate({ device, pad });
      const { code } = answer;
      hear?.(answer);
      if (wanted === pad) wanted = undefined;
      mirror.set(code ? { code, at: Date.now() } : { code: null, at: 0 });
    }
  } catch {
    // It is tried again in a few seconds.
  } finally {
    sending = false;
  }
}

export function showOnScreen(pad: Mirrored | null, onAnswer?: typeof hear): Promise<void> {
  if (!isTonight(mirror.get().at)) return Promise.resolve();
  // An end that is on its way is not overtaken by a repeat.
  if (wanted === null && onAnswer) return sendLatest();
  [wanted, hear] = [pad, onAnswer];
  return sendLatest();
}

export function startMirror(pad?: Pad): void {
  mirror.set({ device: mirror.get().device ?? newId(), at: Date.now() });
  if (pad) void showOnScreen(pad);
}

/** Keeps any screen up with the pad. Resolves to the code that a screen joins by, once there is one. */
export function useMirror(pad: Pad | null): string | null {
  const { code, at } = usePreference(mirror);
  const text = pad && JSON.stringify(pad);
  useEffect(() => {
    const timer = text ? setTimeout(() => showOnScreen(JSON.parse(text)), PAUSE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [text]);
  useEffect(() => keepTrying(sendLatest), []);
  return isTonight(at) ? code : null;
}
