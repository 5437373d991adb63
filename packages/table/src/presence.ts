import type { Draft } from "./draft";
import { actingHost, heldBy, isAtSeat, isLooking } from "./people";
import type { Connection, Member, Room } from "./room";

export interface Processes {
  /** This process. */
  id: string;
  isAlive(id: string): boolean;
}

const same = (a: Connection, b: Connection): boolean =>
  a.process === b.process &&
  a.tab === b.tab &&
  a.userId === b.userId &&
  a.screen === b.screen &&
  a.hidden === b.hidden;

/** Each process writes down its own connections, and strikes out those of processes that have died. */
export function notePresence(draft: Draft, processes: Processes, held: readonly Connection[]): void {
  const stored = draft.room.connections;
  const kept = stored.filter((each) =>
    each.process === processes.id ? held.some((own) => same(own, each)) : processes.isAlive(each.process),
  );
  const added = held.filter((own) => !kept.some((each) => same(own, each)));
  if (kept.length === stored.length && added.length === 0) return;

  draft.setRoom({ connections: [...kept, ...added.map((own) => ({ ...own }))] });
  const isHere = ({ userId }: Member): boolean => isAtSeat(draft.room, userId);
  draft.setMembers(isHere, { invited: false, absentAt: null, missedEnd: false });
  draft.setMembers((member) => member.absent === "disconnected" && isHere(member), { absent: null });
  draft.setMembers(({ userId }) => isLooking(draft.room, userId), { seen: null });
  draft.setMembers(({ userId, seen }) => userId !== null && seen === null && !isLooking(draft.room, userId), {
    seen: draft.table.seq,
  });
}

/** How long the log was when a player last looked. Null for anyone who is looking, or has no seat. */
export const lastSeenBy = ({ members }: Room, userId: string): number | null =>
  members.find(heldBy(userId))?.seen ?? null;

/** In the room exactly one device narrates: a shared screen, or else the host's. */
export function speakerOf(room: Room): Connection | undefined {
  const { connections } = room;
  return (
    connections.find(({ screen }) => screen) ??
    connections.find(({ userId }) => userId === actingHost(room)) ??
    connections[0]
  );
}
