import {
  type Actor,
  clone,
  type DigitalRules,
  isRefusal,
  type LogEntry,
  type Prompt,
  type Refusal,
  type Seat,
  submit,
} from "@nightkeeper/engine/core";
import { DIGITAL, type DigitalId } from "@nightkeeper/engine/registry";
import { newKey } from "../secrets";
import { no, type Room } from "./room";

export interface TableClock {
  /** By prompt. They are instants, so that they outlive a restart. */
  deadlines: Record<string, number>;
  /** Who is waited for, so that a list of tables need not run the rules. */
  asked: Seat[];
}

/** A live table as it was last stored. Never changed in place: a `Draft` makes the next one. */
export interface Table {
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

export type Stage = "lobby" | "playing" | "over" | "abandoned";

export const rulesOf = ({ module }: Pick<Table, "module">): DigitalRules => DIGITAL[module].rules;

export function stageOf(table: Table): Stage {
  if (table.room.abandoned) return "abandoned";
  if (table.state === null) return "lobby";
  return rulesOf(table).result(table.state) ? "over" : "playing";
}

/** A move has them looked up for every watcher in turn, and a table's state never changes in place. */
let lastAsked: { state: unknown; prompts: readonly Prompt<unknown>[] } | undefined;

export function promptsOf(table: Table): readonly Prompt<unknown>[] {
  const { state, room } = table;
  if (state === null || room.abandoned) return [];
  if (!lastAsked || lastAsked.state !== state) lastAsked = { state, prompts: rulesOf(table).prompts(state) };
  return lastAsked.prompts;
}

/** A change in the making. Nobody sees it until it is stored, and a refusal just drops it. */
export class Draft {
  readonly table: Table;
  readonly entries: LogEntry[] = [];

  constructor(
    readonly before: Table,
    readonly now: number,
  ) {
    this.table = { ...before, version: before.version + 1 };
  }

  get changed(): boolean {
    const { table, before } = this;
    return table.room !== before.room || table.state !== before.state || table.clock !== before.clock;
  }

  /** The room, to be changed in place. Most moves leave it alone, and then it is neither copied nor stored. */
  editRoom(): Room {
    if (this.table.room === this.before.room) this.table.room = clone(this.before.room);
    return this.table.room;
  }

  play(actor: Actor, prompt: string, move: unknown, id = newKey()): Refusal | null {
    if (stageOf(this.table) !== "playing") return no("notNow");
    const outcome = submit(rulesOf(this.table), this.table.state, actor, { id, prompt, move, at: this.now });
    if (isRefusal(outcome)) return outcome;
    this.table.state = outcome.state;
    this.table.seq++;
    this.entries.push(outcome.entry);
    return null;
  }
}
