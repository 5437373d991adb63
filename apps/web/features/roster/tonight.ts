const TONIGHT_MS = 12 * 3_600_000;

/** Whether something happened in the same game night. */
export const isTonight = (at: number, now = Date.now()): boolean => now - at < TONIGHT_MS;
