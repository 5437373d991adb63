import { useEffect, useState } from "react";

const BETWEEN_PLACES_MS = 1800;

/** Counts up to `stages`, a beat apart. A result that is only being looked at again shows at once. */
export function useStagedReveal(
  stages: number,
  staged: boolean,
): { shown: number; done: boolean; showAll(): void } {
  const [shown, setShown] = useState(staged ? 0 : stages);
  useEffect(() => {
    if (shown >= stages) return;
    const timer = setTimeout(
      () => setShown(shown + 1),
      shown === 0 ? BETWEEN_PLACES_MS / 2 : BETWEEN_PLACES_MS,
    );
    return () => clearTimeout(timer);
  }, [shown, stages]);
  return { shown, done: shown >= stages, showAll: () => setShown(stages) };
}
