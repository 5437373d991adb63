import { useSyncExternalStore } from "react";
import { neverChanges } from "./never-changes";

/** False on the server and while its page is taken over, for a screen that is made from what the device keeps. */
export const useHydrated = (): boolean =>
  useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
