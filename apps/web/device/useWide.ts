import { useSyncExternalStore } from "react";

/** The styles' `wide`. */
const WIDE = "(min-width: 56rem) and (orientation: landscape)";

function subscribe(listener: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener("change", listener);
  return () => query.removeEventListener("change", listener);
}

export const useWide = (): boolean =>
  useSyncExternalStore(
    subscribe,
    () => matchMedia(WIDE).matches,
    () => false,
  );
