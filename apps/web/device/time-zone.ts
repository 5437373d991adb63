import { useSyncExternalStore } from "react";
import { neverChanges } from "./never-changes";

export const deviceTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Null on the server, which cannot know it. */
export const useDeviceTimeZone = (): string | null =>
  useSyncExternalStore(neverChanges, deviceTimeZone, () => null);
