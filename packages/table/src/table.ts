import type { DigitalRules, Prompt } from "@nightkeeper/engine/core";
import { DIGITAL, type DigitalId } from "@nightkeeper/engine/registry";
import { z } from "zod";
import type { Room } from "./room";

const byPrompt = z.record(z.string(), z.number());

/** Apart from the room, since every move changes it. */
export const tableClock = z.object({
  /** Instants, so that they outlive a restart. */
  deadlines: byPrompt,
  /** The milliseconds that were left when the host paused. */
  held: byPrompt.default({}),
  /** When each open decision was put to its seat, or to the clock. */
  askedAt: byPrompt.default({}),
  /** Who is waited for, so that a list of tables need not run the rules. */
  asked: z.array(z.int()),
  /** Whom a secret window stays open for, where turns last hours. Each is told only of themselves. */
  awaited: z.array(z.int()).default([]),
  /** The open decisions whose reminder has fallen due. */
  reminded: z.array(z.string()).default([]),
  /** By seat, how long the log was after its last move. A turn is all that it is asked from one to the next. */
  movedAt: byPrompt.default({}),
});
export type TableClock = z.infer<typeof tableClock>;

export const emptyClock = (): TableClock => ({
  ...{ deadlines: {}, held: {}, askedAt: {}, movedAt: {} },
  ...{ asked: [], awaited: [], reminded: [] },
});

/** A live table as it was last stored. Never changed in place: a `Draft` makes the next one. */
export interface LiveTable {
  id: string;
  module: DigitalId;
  code: string | null;
  seed: string;
  timeZone: string;
  version: number;
  seq: number;
  /** Null in the lobby. */
  state: unknown;
  room: Room;
  clock: TableClock;
}

export function newTable(
  header: Pick<LiveTable, "id" | "module" | "code" | "seed" | "timeZone" | "room">,
): LiveTable {
  return {
    ...header,
    version: 0,
    seq: 0,
    state: null,
    clock: emptyClock(),
  };
}

export type Stage = "lobby" | "playing" | "over" | "abandoned";

export const rulesOf = ({ module }: Pick<LiveTable, "module">): DigitalRules => DIGITAL[module].rules;

/** Whether it ended with no result. */
export const isAbandoned = ({ ending }: Room): boolean =>
  ending !== null && ending.reason !== "played" && ending.reason !== "stopped";

export function stageOf(table: LiveTable): Stage {
  if (isAbandoned(table.room)) return "abandoned";
  if (table.state === null) return "lobby";
  return rulesOf(table).result(table.state) ? "over" : "playing";
}

/** A move has them looked up for every watcher in turn, and a table's state never changes in place. */
let lastAsked: { state: unknown; prompts: readonly Prompt<unknown>[] } | undefined;

export function promptsOf(table: LiveTable): readonly Prompt<unknown>[] {
  const { state, room } = table;
  if (state === null || room.ending) return [];
  if (!lastAsked || lastAsked.state !== state) lastAsked = { state, prompts: rulesOf(table).prompts(state) };
  return lastAsked.prompts;
}
