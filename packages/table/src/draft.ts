import { type Actor, clone, isRefusal, type LogEntry, type Refusal, submit } from "@nightkeeper/engine/core";
import { refuse } from "./refusal";
import type { Member, Room } from "./room";
import { type LiveTable, promptsOf, rulesOf, stageOf } from "./table";

function differs<Thing extends object>(thing: Thing, change: Partial<Thing>): boolean {
  for (const key in change) if (thing[key] !== change[key]) return true;
  return false;
}

/** A change in the making. Nobody sees it until it is stored, and a refusal just drops it. */
export class Draft {
  readonly table: LiveTable;
  readonly entries: LogEntry[] = [];

  constructor(
    readonly before: LiveTable,
    readonly now: number,
    readonly newId: () => string,
  ) {
    this.table = { ...before, version: before.version + 1 };
  }

  get room(): Room {
    return this.table.room;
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

  setRoom(change: Partial<Room>): void {
    if (differs(this.room, change)) Object.assign(this.editRoom(), change);
  }

  setMembers(which: (member: Member) => boolean, change: Partial<Member>): void {
    if (!this.room.members.some((member) => which(member) && differs(member, change))) return;
    for (const member of this.editRoom().members.filter(which)) Object.assign(member, change);
  }

  play(actor: Actor, prompt: string, move: unknown, id = this.newId()): Refusal | null {
    if (stageOf(this.table) !== "playing") return refuse("notNow");
    const outcome = submit(rulesOf(this.table), this.table.state, actor, { id, prompt, move, at: this.now });
    if (isRefusal(outcome)) return outcome;
    this.table.state = outcome.state;
    this.table.seq++;
    this.entries.push(outcome.entry);
    return null;
  }

  /** Makes a move for the table as a whole, if the game takes one now. */
  facilitate(move: unknown): boolean {
    const prompt = promptsOf(this.table).find(({ actor }) => actor === "facilitator");
    return prompt !== undefined && this.play("facilitator", prompt.id, move) === null;
  }
}
