import { useEffect, useState } from "react";

/** Well over the longest wait between a device's attempts to reconnect. */
const HANDOVER_MS = 8000;

/**
 * Whether this device narrates. When the voice passes to it from another, it waits first: after a restart
 * or a blip in the Wi-Fi, whichever phone is back before the television would otherwise blurt out a line.
 */
export function useSpeaks(chosen: boolean | undefined): boolean {
  const [waiting, setWaiting] = useState(false);
  useEffect(() => {
    if (chosen === false) setWaiting(true);
    if (!chosen) return;
    const timer = setTimeout(setWaiting, HANDOVER_MS, false);
    return () => clearTimeout(timer);
  }, [chosen]);
  return chosen === true && !waiting;
}
