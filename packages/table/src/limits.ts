/** Screens import this file, so it imports nothing. */
export const CHAT_LIMITS = { chatLength: 300, chatLinesKept: 60 } as const;
