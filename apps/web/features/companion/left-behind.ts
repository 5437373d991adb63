import {
  type GameTypes,
  isRefusal,
  nameKey,
  type Refusal,
  type Rules,
  refuse,
  restore,
  type Seat,
  seatLabel,
} from "@nightkeeper/engine/core";
import { changeTable, promptOf, withMove } from "./moves";
import type { CompanionRecord, LeftBehindEntry } from "./record";
import { kindOf, undoStacks } from "./undo-targets";

/** The seat that has this name. A newcomer is added to `names`, and takes the next one. */
export function seatByName(names: string[], name: string): Seat {
  const seat = names.findIndex((known) => nameKey(known) === nameKey(name));
  return seat >= 0 ? seat : names.push(name) - 1;
}

/** Who had a seat when the entry was made. The seats that a table began with are the same people in every log. */
export function nameThen(
  { names, table }: CompanionRecord,
  entry: Pick<LeftBehindEntry, "names">,
  seat: Seat,
): string {
  return (seat < table.seats ? undefined : entry.names?.[seat]) ?? names[seat] ?? seatLabel(seat);
}

/** The table that a left-behind move is about to enter. */
export interface Arrival<T extends GameTypes> {
  view: T["view"];
  /** The seat that someone has here, given the one that they had then. */
  seatNow(seat: Seat): Seat;
  /** The entries that both logs have. */
  shared: CompanionRecord["entries"];
}

/** Makes a left-behind move mean at this table what it meant when it was made, or says why it cannot. */
export type CarryOver<T extends GameTypes> = (move: T["move"], arrival: Arrival<T>) => T["move"] | Refusal;

const without = (record: CompanionRecord, entryId: string): CompanionRecord => ({
  ...record,
  stranded: record.stranded.filter(({ id }) => id !== entryId),
});

/** Plays the entry and takes it off the list in one step, so that it can never be added twice. */
export function addStranded<T extends GameTypes>(
  id: string,
  rules: Rules<T>,
  entryId: string,
  carryOver: CarryOver<T> = (move) => move,
): Promise<Refusal | null> {
  return changeTable(id, (record) => {
    const entry = record.stranded.find((each) => each.id === entryId);
    if (!entry) return record;
    // A phone's request can have reached both devices.
    if (record.entries.some((made) => made.id === entryId)) return without(record, entryId);
    const kind = kindOf(entry.move);
    // Otherwise it would fall on an entry of the other device's.
    if (kind && undoStacks(record.entries, rules)[kind].at(-1)?.id !== (entry.target?.id ?? null))
      return refuse("notLatestEntry");
    const state = restore(rules, record.state, record.rulesVersion);
    const names = [...record.names];
    const move = carryOver(entry.move, {
      view: rules.view(state, "screen"),
      seatNow: (seat) => seatByName(names, nameThen(record, entry, seat)),
      shared: record.entries.slice(0, entry.shared),
    });
    if (isRefusal(move)) return move;
    return withMove(without(record, entryId), rules, {
      id: entryId,
      prompt: promptOf(record, rules),
      move,
      names,
    });
  });
}

export function dismissStranded(id: string, entryId: string): Promise<Refusal | null> {
  return changeTable(id, (record) => without(record, entryId));
}
