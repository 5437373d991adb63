import type { Level } from "@nightkeeper/bots";
import { type Refusal, refuse, type Seat, type TableRefusal } from "@nightkeeper/engine/core";
import { newKey } from "../secrets";

export const WAYS = ["room", "online"] as const;
/** How each preset stretches the rules' own times. */
export const TIMERS = { quick: 0.5, standard: 1, relaxed: 2, none: null } as const;
export type Timer = keyof typeof TIMERS;

/** The holder of a seat. Its place in the list is the seat's number. */
export interface Member {
  /** What other people's screens call it by. A user's id is never sent. */
  id: string;
  name: string;
  userId: string | null;
  bot: Level | null;
  /** Plays on the device of the user who added it. */
  local: boolean;
  ready: boolean;
  /** Carried over for a rematch, and not back yet. */
  invited: boolean;
  standIn: boolean;
  left: boolean;
  /** Deadlines missed in a row. */
  missed: number;
  votedToEnd: boolean;
}

export interface Connection {
  /** Made by the page, and the same when it reconnects. */
  tab: string;
  userId: string;
  process: string;
  screen: boolean;
}

export interface ChatLine {
  id: string;
  member: string;
  text: string;
}

/** All of a live table that is not the game. Stored as JSON, so its format only ever grows. */
export interface Room {
  way: (typeof WAYS)[number];
  options: unknown;
  timer: Timer;
  locked: boolean;
  listed: boolean;
  /** Need not be seated: the host may be the shared screen. */
  hostId: string;
  /** When the host's last connection went. */
  hostLeftAt: number | null;
  /** A host who dropped out, and gets the role back on returning. */
  absentHostId: string | null;
  members: Member[];
  connections: Connection[];
  /** People who ask for a seat to be moved to their new device. */
  requests: { id: string; userId: string; member: string }[];
  banned: string[];
  chat: ChatLine[];
  /** Why the seats' timers stand still. */
  paused: "host" | "idle" | null;
  abandoned: boolean;
  /** A bot has stood in, or a seat has been taken from its player. */
  assisted: boolean;
  rematch: { id: string; code: string } | null;
}

export const no: (code: TableRefusal, figures?: Record<string, number>) => Refusal = refuse;

export function newMember(who: Pick<Member, "name"> & Partial<Member>): Member {
  return {
    id: newKey().slice(0, 10),
    userId: null,
    bot: null,
    local: false,
    ready: false,
    invited: false,
    standIn: false,
    left: false,
    missed: 0,
    votedToEnd: false,
    ...who,
  };
}

export function newRoom(settings: Pick<Room, "way" | "options" | "timer" | "hostId" | "members">): Room {
  return {
    ...settings,
    locked: false,
    listed: false,
    hostLeftAt: null,
    absentHostId: null,
    connections: [],
    requests: [],
    banned: [],
    chat: [],
    paused: null,
    abandoned: false,
    assisted: false,
    rematch: null,
  };
}

export function seatsWhere({ members }: Room, test: (member: Member) => boolean): Seat[] {
  return members.map((member, seat) => (test(member) ? seat : -1)).filter((seat) => seat >= 0);
}

export const isPlayedByBot = ({ bot, standIn }: Member): boolean => bot !== null || standIn;
export const peopleIn = ({ members }: Room): Member[] => members.filter((member) => !isPlayedByBot(member));
export const isPresent = ({ connections }: Room, userId: string | null): boolean =>
  connections.some((each) => each.userId === userId);
export const belongsTo = (room: Room, userId: string): boolean =>
  room.hostId === userId || room.members.some((member) => member.userId === userId);

/** Only a match between people, each on their own device, counts for the site's rating. */
export function isRated({ members, assisted, abandoned }: Room): boolean {
  return members.length > 1 && !assisted && !abandoned && members.every(({ bot, local }) => !bot && !local);
}

/** In the room exactly one device narrates: a shared screen, or else the host's. */
export function speakerOf({ connections, hostId }: Room): Connection | undefined {
  return (
    connections.find(({ screen }) => screen) ??
    connections.find(({ userId }) => userId === hostId) ??
    connections[0]
  );
}
