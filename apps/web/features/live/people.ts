import type { MemberView, RoomView } from "@nightkeeper/api";
import type { Live } from "./useLiveTable";

/** The viewer's own seat, or the first of them. */
export const ownMember = ({ members, you }: RoomView): MemberView | undefined => members[you.seats[0] ?? -1];

/** Whether the viewer is the host, and has not just borrowed the role. */
export const isTrueHost = ({ you, hostLent }: RoomView): boolean => you.host && !hostLent;

export const namesOf = (members: MemberView[]): string =>
  members.flatMap(({ name }) => name || []).join(", ");

export const namesById = ({ members }: RoomView, ids: string[]): string =>
  namesOf(members.filter(({ id }) => ids.includes(id)));

/** People on other devices who are playing now. */
export const otherPlayers = ({ members, you }: RoomView): MemberView[] =>
  members.filter(({ bot, standIn }, seat) => !bot && !standIn && !you.seats.includes(seat));

/** How many have come. Someone who is only invited has not. */
export const arrivedAt = ({ members }: RoomView): number => members.filter(({ invited }) => !invited).length;

/** Whether the table waits for this viewer. */
export const isAsked = ({ game }: Live): boolean => game?.prompts.some(({ optional }) => !optional) ?? false;

/** As `isAsked`, but also while a secret window stays open for them. */
export const isWaitedFor = (live: Live): boolean => isAsked(live) || live.game?.awaited === true;
