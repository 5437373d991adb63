import type { Refusal } from "@nightkeeper/engine/core";
import { DISCONNECTED_MS } from "./away";
import type { Draft } from "./draft";
import { isFast } from "./limits";
import { hasHolder, heldBy, isAtSeat, isAway, votersAt } from "./people";
import { refuse } from "./refusal";
import type { Member } from "./room";

export function setHost(draft: Draft, hostId: string | null): void {
  draft.setRoom({ hostId, hostAbsent: false, hostAbsentAt: null, lentTo: null });
}

export function makeHost(draft: Draft, { userId, left }: Member): Refusal | null {
  if (userId === null || left) return refuse("notNow");
  setHost(draft, userId);
  return null;
}

/** For a host who goes for good. Someone who is at the table comes before someone who may return. */
export function passHostOn(draft: Draft, userId: string): void {
  const { room } = draft;
  if (room.hostId !== userId) return;
  const heirs = room.members.filter((member) => member.userId !== userId && hasHolder(room, member));
  const heir = heirs.find((member) => !member.left && isAtSeat(room, member.userId)) ?? heirs[0];
  setHost(draft, heir?.userId ?? null);
  // Nobody would be left to unlock it.
  if (!heir) draft.setRoom({ locked: false, listed: false });
}

export function markHostAbsent(draft: Draft): void {
  const { hostAbsentAt } = draft.room;
  if (hostAbsentAt !== null && hostAbsentAt <= draft.now)
    draft.setRoom({ hostAbsent: true, hostAbsentAt: null });
}

/** Lends the role while the host is away, and gives it back when they are not. */
export function lendHostRole(draft: Draft): void {
  const { table, room, now } = draft;
  const { hostId, lentTo } = room;
  const seats = room.members.filter(heldBy(hostId)).filter(({ invited }) => !invited);
  const connected = room.connections.some(({ userId }) => userId === hostId);
  const hostAbsent = room.hostAbsent && !connected;
  // A host without a seat never has a turn, so their connection is all there is to go by.
  const missed = hostId !== null && !connected && !hostAbsent && (isFast(room.timer) || seats.length === 0);
  const away = hostAbsent || seats.some((seat) => isAway(seat) || (seat.left && !seat.local));
  const willing = away ? votersAt(table).filter((userId) => userId !== hostId && isAtSeat(room, userId)) : [];
  draft.setRoom({
    hostAbsent,
    hostAbsentAt: missed ? (room.hostAbsentAt ?? now + DISCONNECTED_MS) : null,
    lentTo: willing.find((userId) => userId === lentTo) ?? willing[0] ?? null,
  });
}
