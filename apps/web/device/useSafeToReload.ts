import { useEffect } from "react";

const opinions = new Set<{ safe: boolean }>();

/**
 * Says whether this part of the screen would come back from a reload as it is. One that would not holds
 * an upgrade back. A screen that says nothing is reloaded only if nobody has worked its controls.
 */
export function useSafeToReload(safe: boolean): void {
  useEffect(() => {
    const opinion = { safe };
    opinions.add(opinion);
    return () => void opinions.delete(opinion);
  }, [safe]);
}

/** Undefined when no part of the screen has said. */
export function screenIsSafeToReload(): boolean | undefined {
  return opinions.size === 0 ? undefined : [...opinions].every(({ safe }) => safe);
}
