import { type Dispatch, type SetStateAction, useEffect, useState } from "react";
import { onTopSheetChange } from "./top-sheet";

/** `cancel` is a phone's back gesture on a sheet. */
const ACTS = ["click", "keydown", "cancel"];

/**
 * Something to tell, which goes when its reader opens or closes a sheet, or after `lifeOf` it, if that
 * gives a time. A sheet that closes by itself leaves it, since nobody has read it yet.
 */
export function useNotice<Notice>(
  lifeOf: (notice: Notice) => number | null,
): [notice: Notice | null, set: Dispatch<SetStateAction<Notice | null>>] {
  const [notice, setNotice] = useState<Notice | null>(null);
  const lifeMs = notice === null ? null : lifeOf(notice);
  useEffect(() => {
    if (notice === null) return;
    const clear = (): void => setNotice((shown) => (shown === notice ? null : shown));
    let acted = false;
    const act = (): void => {
      acted = true;
    };
    for (const type of ACTS) addEventListener(type, act, true);
    const stopWatching = onTopSheetChange(() => acted && clear());
    const timer = lifeMs === null ? undefined : setTimeout(clear, lifeMs);
    return () => {
      for (const type of ACTS) removeEventListener(type, act, true);
      stopWatching();
      clearTimeout(timer);
    };
  }, [notice, lifeMs]);
  return [notice, setNotice];
}
