import { LEVELS, TEMPERAMENTS } from "@nightkeeper/bots/levels";
import { PORTRAITS } from "@nightkeeper/engine/core";
import { z } from "zod";

const ROOM_VERSION = 2;

export const way = z.enum(["room", "online"]);
/** From the shortest to the longest. */
export const timer = z.enum(["quick", "standard", "relaxed", "halfDay", "day", "threeDays", "none"]);
export type Timer = z.infer<typeof timer>;

/** To end with no result, to stop and score, or to run the timers. */
export const motion = z.enum(["end", "stop", "timer"]);
export type Motion = z.infer<typeof motion>;

export const portrait = z
  .int()
  .min(0)
  .max(PORTRAITS - 1);

const userId = z.string();
const instant = z.number();
export const options = z.record(z.string(), z.unknown());

/** What "ready" is an answer to. */
const terms = z.object({ options, timer, locked: z.boolean(), listed: z.boolean(), peopleOnly: z.boolean() });
export type Terms = z.infer<typeof terms>;

/** The holder of a seat. Its place in the list is the seat's number. */
const member = z.object({
  /** What other people's screens call it by. A user's id is never sent. */
  id: z.string(),
  name: z.string(),
  /** Null for a seat from version 0.1.0, which is dealt one by its place. */
  portrait: portrait.nullable().default(null),
  /** Null for a bot, and for a seat whose holder no longer exists. */
  userId: userId.nullable(),
  /** Who held it before it was moved to another device. */
  formerUserId: userId.nullable(),
  bot: z.enum(LEVELS).nullable(),
  /** A bot's, in a game that has them. */
  temperament: z.enum(TEMPERAMENTS).nullable().default(null),
  /** Plays on the device of the user who added it. */
  local: z.boolean(),
  ready: z.boolean(),
  /** The terms that it was ready for, since a change took that back. */
  wasReadyFor: terms.nullable(),
  /** Carried over for a rematch, and not back yet. */
  invited: z.boolean(),
  standIn: z.boolean(),
  left: z.boolean(),
  gaveUp: z.boolean(),
  /** A bot has moved for it, or the match goes on without it. It is rated last. */
  replaced: z.boolean(),
  /** Deadlines missed in a row. */
  missed: z.int(),
  absent: z.enum(["disconnected", "longTurn"]).nullable(),
  /** When it will have been disconnected for too long. */
  absentAt: instant.nullable(),
  /** The match ended while its holder was not looking. */
  missedEnd: z.boolean(),
  /** How long the log was when its holder stopped looking. Null while they look. */
  seen: z.int().nullable().default(null),
});
export type Member = z.infer<typeof member>;

export const connection = z.object({
  /** Made by the page, and the same when it reconnects. */
  tab: z.string(),
  userId,
  process: z.string(),
  screen: z.boolean(),
  /** Its page is in the background. */
  hidden: z.boolean().optional(),
});
export type Connection = z.infer<typeof connection>;

/** Someone asks for a seat to be moved to their new device. */
const seatRequest = z.object({
  id: z.string(),
  userId,
  member: z.string(),
  agreed: z.array(userId),
  disagreed: z.array(userId),
  /** Kept, so that the asker learns it. */
  refused: z.enum(["seatRefused", "seatInUse", "seatGone", "nobodyToAsk"]).nullable(),
});
export type SeatRequest = z.infer<typeof seatRequest>;

const ending = z.object({
  /** The first two have a result. `unrecorded` is a match with none, ended before reasons were kept. */
  reason: z.enum(["played", "stopped", "voted", "gaveUp", "expired", "unrecorded"]),
  /** The members who voted for it. */
  by: z.array(z.string()),
});
export type Ending = z.infer<typeof ending>;

/** All of a live table that is not the game. A change to its shape raises the version: see `read-room.ts`. */
export const room = z.object({
  version: z.literal(ROOM_VERSION),
  way,
  options,
  timer,
  locked: z.boolean(),
  listed: z.boolean(),
  /** Counts the changes of terms. */
  revision: z.int(),
  /** Decided at the start. */
  rated: z.boolean(),
  /** Need not be seated: the host may be the shared screen. Null in a lobby that everyone has left. */
  hostId: userId.nullable(),
  hostAbsent: z.boolean(),
  hostAbsentAt: instant.nullable(),
  /** Who keeps the table going while the host is away. */
  lentTo: userId.nullable(),
  members: z.array(member),
  /** Players of the last match whom a rematch no longer waits for. A lock does not keep them out. */
  expected: z.array(userId),
  removed: z.array(z.object({ id: z.string(), userId, name: z.string() })),
  connections: z.array(connection),
  requests: z.array(seatRequest),
  votes: z.record(motion, z.array(userId)),
  chat: z.array(
    z.object({
      id: z.string(),
      member: z.string(),
      userId: userId.nullable(),
      name: z.string(),
      text: z.string(),
      /** The private chat that it was said in, if any. */
      channel: z.string().optional(),
    }),
  ),
  /** Why the seats' timers stand still. */
  paused: z.enum(["host", "idle"]).nullable(),
  /** Until when the host alone cannot undo a pause that others rely on, or their vote to run the timers. */
  timersHeldUntil: instant.nullable(),
  /** Since when no person has been playing. Until one does, nothing moves. */
  emptySince: instant.nullable(),
  ending: ending.nullable(),
  rematch: z.object({ id: z.string(), code: z.string() }).nullable(),
});
export type Room = z.infer<typeof room>;

export function newMember(who: Pick<Member, "id" | "name"> & Partial<Member>): Member {
  return {
    portrait: null,
    userId: null,
    formerUserId: null,
    bot: null,
    temperament: null,
    local: false,
    ready: false,
    wasReadyFor: null,
    invited: false,
    standIn: false,
    left: false,
    gaveUp: false,
    replaced: false,
    missed: 0,
    absent: null,
    absentAt: null,
    missedEnd: false,
    seen: null,
    ...who,
  };
}

export function newRoom(settings: Pick<Room, "way" | "options" | "timer" | "hostId"> & Partial<Room>): Room {
  return {
    version: ROOM_VERSION,
    locked: false,
    listed: false,
    revision: 0,
    rated: false,
    hostAbsent: false,
    hostAbsentAt: null,
    lentTo: null,
    members: [],
    expected: [],
    removed: [],
    connections: [],
    requests: [],
    votes: { end: [], stop: [], timer: [] },
    chat: [],
    paused: null,
    timersHeldUntil: null,
    emptySince: null,
    ending: null,
    rematch: null,
    ...settings,
  };
}
