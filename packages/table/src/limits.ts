// Screens import this file, so it imports nothing.

export const CHAT_LIMITS = { chatLength: 300, chatLinesKept: 60 } as const;

/** The longest games take a few hundred. */
export const MOVES_A_TABLE = 5000;

const HOUR_MS = 3_600_000;

/** The timers under which a match takes days, each with the length of a turn. */
export const TURN_MS: Partial<Record<string, number>> = {
  halfDay: 12 * HOUR_MS,
  day: 24 * HOUR_MS,
  threeDays: 72 * HOUR_MS,
};

export const isSlow = (timer: string): boolean => timer in TURN_MS;

/** Whether the players are expected to stay at the table. Otherwise being disconnected is normal. */
export const isFast = (timer: string): boolean => timer !== "none" && !isSlow(timer);

/** A player is reminded when this much of a slow turn is left. */
export const reminderLead = (timer: string): number => (TURN_MS[timer] ?? 0) / 6;
