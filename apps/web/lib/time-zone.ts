import { useSyncExternalStore } from "react";

export const deviceTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

const never = (): (() => void) => () => {};

/** Null on the server, which cannot know it. */
export const useDeviceTimeZone = (): string | null => useSyncExternalStore(never, deviceTimeZone, () => null);
