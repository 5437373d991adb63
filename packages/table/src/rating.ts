import type { Member, Room } from "./room";
import { isAbandoned, type LiveTable } from "./table";

export const isPeopleOnly = (members: Member[]): boolean => members.every(({ bot, local }) => !bot && !local);

/** Only a match between people, each on their own device, counts for the site's rating. */
export function wouldBeRated({ members }: Room): boolean {
  const present = members.filter(({ invited }) => !invited);
  return present.length > 1 && isPeopleOnly(present);
}

/** Of a match that has begun. Only an ending with no result, or a seat moved to someone else, unrates it. */
export const countsForRating = (room: Room): boolean => room.rated && !isAbandoned(room);

export const isRated = ({ room, state }: LiveTable): boolean =>
  state === null ? wouldBeRated(room) : countsForRating(room);
