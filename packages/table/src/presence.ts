import type { Draft } from "./draft";
import { actingHost, isAtSeat } from "./people";
import type { Connection, Member, Room } from "./room";

export interface Processes {
  /** This process. */
  id: string;
  isAlive(id: string): boolean;
}

const same = (a: Connection, b: Connection): boolean =>
  a.process === b.process && a.tab === b.tab && a.userId === b.userId && a.screen === b.screen;

/** Each process writes down its own connections, and strikes out those of processes that have died. */
export function notePresence(draft: Draft, processes: Processes, held: readonly Connection[]): void {
  const stored = draft.room.connections;
  const kept = stored.filter((each) =>
    each.process === processes.id ? held.some((own) => same(own, each)) : processes.isAlive(each.process),
  );
  const added = held.filter((own) => !kept.some((each) => same(own, each)));
  if (kept.length === stored.length && added.length === 0) return;

  draft.setRoom({ connections: [...kept, ...added] });
  const isHere = ({ userId }: Member): boolean => isAtSeat(draft.room, userId);
  draft.setMembers(isHere, { invited: false, absentAt: null, missedEnd: false });
  draft.setMembers((member) => member.absent === "disconnected" && isHere(member), { absent: null });
}

/** In the room exactly one device narrates: a shared screen, or else the host's. */
export function speakerOf(room: Room): Connection | undefined {
  const { connections } = room;
  return (
    connections.find(({ screen }) => screen) ??
    connections.find(({ userId }) => userId === actingHost(room)) ??
    connections[0]
  );
}
