import type { Draft } from "./draft";
import { hasHolder, isAtSeat } from "./people";
import type { Ending } from "./room";

/** The one way in which a table ends. `voters` are the users who asked for it. */
export function finish(draft: Draft, reason: Ending["reason"], voters: string[] = []): void {
  if (draft.room.ending) return;
  const room = draft.editRoom();
  const by = room.members.filter(({ userId, local }) => !local && voters.includes(userId ?? ""));
  room.ending = { reason, by: by.map(({ id }) => id) };
  room.votes = { end: [], stop: [], timer: [] };
  room.requests = [];
  draft.setRoom({ paused: null, emptySince: null, hostAbsentAt: null, lentTo: null });
  for (const member of room.members) {
    member.absentAt = null;
    member.missedEnd = hasHolder(room, member) && !isAtSeat(room, member.userId);
  }
}
