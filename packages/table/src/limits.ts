// Screens import this file, so it imports nothing.

export const CHAT_LIMITS = { chatLength: 300, chatLinesKept: 60 } as const;

/** The longest games take a few hundred. */
export const MOVES_A_TABLE = 5000;
