import { type Connection, isPresent } from "./room";
import type { Draft } from "./table";

export interface Processes {
  /** This process. */
  id: string;
  isAlive(id: string): boolean;
}

/** Each process writes down its own connections, and strikes out those of processes that have died. */
export function notePresence(draft: Draft, processes: Processes, mine: ReadonlySet<Connection>): null {
  const stored = draft.table.room.connections;
  const same = (a: Connection, b: Connection): boolean =>
    a.process === b.process && a.tab === b.tab && a.userId === b.userId && a.screen === b.screen;
  const held = [...mine];
  const kept = stored.filter((each) =>
    each.process === processes.id ? held.some((own) => same(own, each)) : processes.isAlive(each.process),
  );
  const added = held.filter((own) => !kept.some((each) => same(own, each)));
  if (kept.length === stored.length && added.length === 0) return null;

  const room = draft.editRoom();
  room.connections = [...kept, ...added];
  if (room.absentHostId && isPresent(room, room.absentHostId)) {
    room.hostId = room.absentHostId;
    room.absentHostId = null;
  }
  room.hostLeftAt = isPresent(room, room.hostId) ? null : (room.hostLeftAt ?? draft.now);
  for (const member of room.members) member.invited &&= !isPresent(room, member.userId);
  return null;
}
