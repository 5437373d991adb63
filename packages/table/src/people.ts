import { type Portrait, portraitsFor, type Seat } from "@nightkeeper/engine/core";
import type { Member, Room } from "./room";
import { type LiveTable, rulesOf } from "./table";

const MISSES_TO_BE_AWAY = 2;

export const heldBy =
  (userId: string | null) =>
  (member: Member): boolean =>
    userId !== null && member.userId === userId;

export const withId =
  (id: string) =>
  (member: Member): boolean =>
    member.id === id;

export function seatsWhere({ members }: Room, test: (member: Member) => boolean): Seat[] {
  return members.map((member, seat) => (test(member) ? seat : -1)).filter((seat) => seat >= 0);
}

export const portraitsAt = ({ members }: Room): Portrait[] =>
  portraitsFor(
    members.length,
    members.map(({ portrait }) => portrait),
  );

export const isPlayedByBot = ({ bot, standIn }: Member): boolean => bot !== null || standIn;

export const isAway = ({ missed, absent }: Member): boolean => missed >= MISSES_TO_BE_AWAY || absent !== null;

/** A shared screen holds no seat, even in the browser of someone who does. */
export const isAtSeat = ({ connections }: Room, userId: string | null): boolean =>
  connections.some((each) => each.userId === userId && !each.screen);

/** Their page is at the table, and in view. */
export const isLooking = ({ connections }: Room, userId: string | null): boolean =>
  connections.some((each) => each.userId === userId && !each.screen && !each.hidden);

/** False when a room's Wi-Fi has failed, or everyone has put their phone away. */
export const isAnyoneHere = (room: Room): boolean =>
  room.members.some((member) => !isPlayedByBot(member) && isAtSeat(room, member.userId));

export const isRemoved = ({ removed }: Room, userId: string | null): boolean =>
  removed.some((each) => each.userId === userId);

/** Whether a person plays this seat, or can take it back. */
export const hasHolder = (room: Room, { userId, gaveUp }: Member): boolean =>
  userId !== null && !gaveUp && !isRemoved(room, userId);

/** Whether this is their table: they open it without its code, and their home screen lists it. */
export const belongsTo = (room: Room, userId: string): boolean =>
  room.hostId === userId ||
  room.members.some((member) => member.userId === userId && hasHolder(room, member));

export const actingHost = ({ lentTo, hostId }: Room): string | null => lentTo ?? hostId;

/** A newcomer to a match under way waits until the game lets them in. */
export const isDealtIn = (table: LiveTable, seat: Seat): boolean =>
  table.state === null || seat < rulesOf(table).seats(table.state);

/** The people whose word counts: those with a seat who are not away. Seats on one device count as one. */
export function votersAt(table: LiveTable): string[] {
  const { members } = table.room;
  const seated = members.flatMap(({ userId, left, invited }, seat) =>
    userId !== null && !left && !invited && isDealtIn(table, seat) ? userId : [],
  );
  return [...new Set(seated)].filter((userId) => !members.filter(heldBy(userId)).some(isAway));
}

/** More than half. */
export const majorityOf = (people: readonly string[]): number => Math.floor(people.length / 2) + 1;
