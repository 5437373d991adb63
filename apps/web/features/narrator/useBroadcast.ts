import { useEffect } from "react";
import { showOnScreens } from "./broadcast";
import type { Narration } from "./useNarration";

/** Puts a narration's caption and countdown on the screens that mirror the table. */
export function useBroadcast(narration: Narration, eyesClosed = false): void {
  const { narrator, caption, status, holdMs, holdEndsAt } = narration;
  const counts = status !== "done" && narrator.beat?.hold?.countdown === true;
  const paused = status === "paused" || (status === "ready" && narrator.script.length > 0);
  useEffect(() => {
    const running = holdEndsAt !== null;
    const leftMs = running ? narrator.holdLeftMs : holdMs;
    return showOnScreens({ caption, eyesClosed, paused, countdown: counts ? { leftMs, running } : null });
  }, [narrator, caption, eyesClosed, paused, counts, holdMs, holdEndsAt]);
}
