import { Preference } from "@/storage/preference";
import type { Table } from "../DeckPicker";

export const tellingSettings = new Preference("telling", { short: false, stretch: 1 });

/** The last table of each script, so that the next game is the same with one change. */
export const lastTables = new Preference<Record<string, Table & { daySeconds?: number; dealing?: boolean }>>(
  "script-tables",
  {},
);
