import type { Refusal } from "@nightkeeper/engine/core";
import { markHere } from "./away";
import type { Draft } from "./draft";
import { finish } from "./ending";
import { passHostOn } from "./host";
import { actingHost, hasHolder, heldBy, isAway, isDealtIn, isPlayedByBot, votersAt, withId } from "./people";
import { refuse } from "./refusal";
import type { Member, Room } from "./room";
import { placesTaken } from "./seats";
import { type LiveTable, rulesOf, stageOf } from "./table";
import { dropVotes } from "./votes";

const KEPT_MS = 30 * 86_400_000;

/** A seat that has not been dealt in just goes. Any other stays, and a bot plays it. */
export function vacate(draft: Draft, goes: (member: Member) => boolean): void {
  const { table } = draft;
  const room = draft.editRoom();
  room.members = room.members.filter(
    (member, seat) => !goes(member) || (table.state !== null && isDealtIn(table, seat)),
  );
  draft.setMembers(goes, stageOf(table) === "playing" ? { left: true, standIn: true } : { left: true });
}

export function leave(draft: Draft, userId: string): null {
  vacate(draft, heldBy(userId));
  dropVotes(draft, userId);
  if (!draft.room.members.some(heldBy(userId))) passHostOn(draft, userId);
  return null;
}

/** Leaves with no way back. */
export function giveUp(draft: Draft, userId: string): null {
  leave(draft, userId);
  if (stageOf(draft.table) !== "playing") return null;
  draft.setMembers(heldBy(userId), { gaveUp: true, replaced: true });
  passHostOn(draft, userId);
  return null;
}

export function comeBack(draft: Draft, userId: string): Refusal | null {
  const { table, room } = draft;
  // The place of someone who was removed is not kept, and a newcomer may have it.
  if (
    placesTaken(room) > rulesOf(table).players.max &&
    room.members.filter(heldBy(userId)).some(({ left }) => left)
  )
    return refuse("tableFull");
  draft.setMembers(heldBy(userId), { standIn: false, left: false });
  markHere(draft, userId);
  if (room.paused === "idle") draft.setRoom({ paused: null });
  return null;
}

/** With no timer a host who is gone may never come to be away, so in their absence any player can. */
export function mayCallStandIns(table: LiveTable, userId: string): boolean {
  const host = actingHost(table.room);
  if (host === userId) return true;
  return !table.room.connections.some((each) => each.userId === host) && votersAt(table).includes(userId);
}

export function standIn(draft: Draft, member: Member, askedBy: string): Refusal | null {
  if (stageOf(draft.table) !== "playing" || member.bot) return refuse("notNow");
  if (!member.standIn && member.userId !== askedBy && !isAway(member)) return refuse("notAway");
  draft.setMembers(withId(member.id), { standIn: true });
  return null;
}

/** When a table that nobody plays at stops being kept. */
export const keptUntil = ({ emptySince }: Room): number | null =>
  emptySince === null ? null : emptySince + KEPT_MS;

/** With no person playing the table stands still, and it ends once none can come back. */
export function pauseIfEmpty(draft: Draft): void {
  const { room, now } = draft;
  // A host may set up bots alone, to watch them.
  const forShow = room.members.every(({ bot }) => bot) && room.hostId !== null;
  if (forShow || !room.members.every(isPlayedByBot)) draft.setRoom({ emptySince: null });
  else if (!room.members.some((member) => hasHolder(room, member))) finish(draft, "gaveUp");
  else draft.setRoom({ emptySince: room.emptySince ?? now });
}

export function endIfExpired(draft: Draft): void {
  if ((keptUntil(draft.room) ?? Number.POSITIVE_INFINITY) <= draft.now) finish(draft, "expired");
}
