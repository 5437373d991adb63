import { Preference, usePreference } from "@/storage/preference";

/** Nothing says when a table is gone, so the oldest make way. */
const MOST_TABLES = 30;

/** Where the news begins at each table that this player has come back to. It stays until they move there or put it away. */
const unread = new Preference<{ tables: [table: string, from: number][] }>("unread", { tables: [] });

export function keepUnread(table: string, from: number): void {
  const { tables } = unread.get();
  if (!new Map(tables).has(table)) unread.set({ tables: [[table, from], ...tables.slice(0, MOST_TABLES)] });
}

export function markRead(table: string): void {
  unread.set({ tables: unread.get().tables.filter(([id]) => id !== table) });
}

export const useUnreadFrom = (table: string): number | undefined =>
  new Map(usePreference(unread).tables).get(table);
