import type { Refusal } from "@nightkeeper/engine/core";
import type { Draft } from "./draft";
import { setHost } from "./host";
import { heldBy, isAtSeat, isAway, isRemoved, majorityOf, votersAt, withId } from "./people";
import { refuse } from "./refusal";
import type { Member, Room, SeatRequest } from "./room";
import { type LiveTable, stageOf } from "./table";
import { dropVotes } from "./votes";

// A name never restores a seat. The other people move it, and only away from a device that is gone.

const MOST_REQUESTS = 6;

type Asking = Pick<SeatRequest, "userId" | "member">;

/** Why this seat cannot be asked for, if so. */
export function checkSeatIsFree(room: Room, member: Member): "seatGone" | "seatInUse" | null {
  if (member.bot || member.local || member.gaveUp || member.name === "" || isRemoved(room, member.userId))
    return "seatGone";
  return isAtSeat(room, member.userId) ? "seatInUse" : null;
}

/** Who is asked. A host without a seat is, in the lobby or when nobody else is there. */
export function decidersOf(table: LiveTable, request: Asking): string[] {
  const { members, hostId } = table.room;
  const holder = members.find(withId(request.member))?.userId;
  const isOther = (userId: string): boolean => userId !== holder && userId !== request.userId;
  const others = votersAt(table).filter(isOther);
  const withHost = table.state === null || (others.length === 0 && !members.some(heldBy(hostId)));
  return withHost && hostId !== null && isOther(hostId) ? [...new Set([...others, hostId])] : others;
}

function checkRequest(table: LiveTable, request: Asking): SeatRequest["refused"] {
  const member = table.room.members.find(withId(request.member));
  if (!member) return "seatGone";
  return (
    checkSeatIsFree(table.room, member) ?? (decidersOf(table, request).length > 0 ? null : "nobodyToAsk")
  );
}

export function withdrawRequest(draft: Draft, userId: string): null {
  draft.setRoom({ requests: draft.room.requests.filter((request) => request.userId !== userId) });
  return null;
}

export function askForSeat(draft: Draft, userId: string, member: string): Refusal | null {
  const { table, room } = draft;
  const own = room.members.filter(heldBy(userId));
  if (own.length > 0) return own.some(({ gaveUp }) => gaveUp) ? refuse("gaveUp") : null;
  if (room.requests.some((each) => each.userId === userId && each.member === member && !each.refused))
    return null;
  const refused = checkRequest(table, { userId, member });
  if (refused) return refuse(refused);
  withdrawRequest(draft, userId);
  const request = { id: draft.newId(), userId, member, agreed: [], disagreed: [], refused };
  draft.setRoom({ requests: [...draft.room.requests, request].slice(-MOST_REQUESTS) });
  return null;
}

export function answerRequest(draft: Draft, userId: string, id: string, allow: boolean): Refusal | null {
  const request = draft.editRoom().requests.find((each) => each.id === id);
  if (!request || request.refused) return null;
  if (!decidersOf(draft.table, request).includes(userId)) return refuse("playersDecide");
  request.agreed = request.agreed.filter((other) => other !== userId);
  request.disagreed = request.disagreed.filter((other) => other !== userId);
  (allow ? request.agreed : request.disagreed).push(userId);
  return null;
}

export interface RequestTally {
  agreed: number;
  needed: number;
  /** One person's word is not enough to take a seat whose holder may only have pocketed their phone. */
  waitsForAway: boolean;
}

export function tallyRequest(table: LiveTable, request: SeatRequest): RequestTally {
  const deciders = decidersOf(table, request);
  const agreed = deciders.filter((userId) => request.agreed.includes(userId));
  const member = table.room.members.find(withId(request.member));
  // In the lobby the host could as well remove the seat, and let the asker sit.
  if (table.state === null && agreed.some((userId) => userId === table.room.hostId))
    return { agreed: agreed.length, needed: 1, waitsForAway: false };
  const waitsForAway =
    table.state !== null && deciders.length === 1 && member?.userId != null && !isAway(member);
  return { agreed: agreed.length, needed: majorityOf(deciders), waitsForAway };
}

function moveSeat(draft: Draft, { id, userId: holder }: Member, request: SeatRequest): void {
  const { userId } = request;
  if (holder !== null) dropVotes(draft, holder);
  if (holder === draft.room.hostId && request.agreed.length > 1) setHost(draft, userId);
  draft.setMembers((member) => member.id === id || heldBy(holder)(member), {
    ...{ userId, formerUserId: holder, invited: false },
    ...{ missed: 0, absent: null, absentAt: null },
  });
  draft.setRoom({ rated: false });
  withdrawRequest(draft, userId);
}

/** After every change, as any can alter who is asked, or bring the seat's holder back. */
export function decideRequests(draft: Draft): void {
  const { table } = draft;
  const stage = stageOf(table);
  if (stage !== "lobby" && stage !== "playing") return;
  for (const { id, userId } of draft.room.requests) {
    if (draft.room.members.some(heldBy(userId))) withdrawRequest(draft, userId);
    const request = draft.room.requests.find((each) => each.id === id);
    if (!request || request.refused) continue;
    const deciders = decidersOf(table, request);
    const undecided = deciders.filter((decider) => !request.disagreed.includes(decider));
    const { agreed, needed, waitsForAway } = tallyRequest(table, request);
    const member = draft.room.members.find(withId(request.member));
    const refused = checkRequest(table, request) ?? (undecided.length < needed ? "seatRefused" : null);
    if (refused) refuseRequests(draft, (each) => each.id === id, refused);
    else if (member && agreed >= needed && !waitsForAway) {
      moveSeat(draft, member, request);
      refuseRequests(draft, (each) => each.member === member.id, "seatInUse");
    }
  }
}

function refuseRequests(
  draft: Draft,
  which: (request: SeatRequest) => boolean,
  why: SeatRequest["refused"],
): void {
  for (const request of draft.editRoom().requests.filter(which)) request.refused = why;
}
