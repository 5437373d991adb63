import type { Script } from "@nightkeeper/engine/narrator";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useNarration } from "../narrator/useNarration";
import { useVoice } from "../narrator/useVoice";
import type { Live } from "./useLiveTable";

const WARNING_MS = 10_000;

/**
 * Says one step's script. Give it the step as its key: a device that comes back late then says
 * the current step, and none of those that it missed.
 */
export function Narration({ script, live, warn }: { script: Script; live: Live; warn: boolean }): ReactNode {
  const { text } = useNarration(script, { live: true });
  const voice = useVoice();
  // With no connection, the step may be long over.
  const endsAt = warn && live.connected ? live.game?.endsAt : null;
  const leftMs = useEffectEvent(live.leftMs);
  useEffect(() => {
    if (!endsAt || leftMs() < WARNING_MS + 2000) return;
    const timer = setTimeout(
      () => leftMs() > WARNING_MS - 1500 && voice.say({ id: "tenSeconds" }),
      leftMs() - WARNING_MS,
    );
    return () => clearTimeout(timer);
  }, [endsAt, voice]);
  return text;
}
