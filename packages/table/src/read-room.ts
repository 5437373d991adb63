import { LEVELS } from "@nightkeeper/bots/levels";
import { z } from "zod";
import { connection, newMember, newRoom, options, type Room, room, timer, way } from "./room";

/** Version 1 did not name its version. */
const version1 = z.object({
  way,
  options,
  timer,
  locked: z.boolean(),
  listed: z.boolean(),
  hostId: z.string(),
  absentHostId: z.string().nullable(),
  members: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      userId: z.string().nullable(),
      bot: z.enum(LEVELS).nullable(),
      local: z.boolean(),
      ready: z.boolean(),
      invited: z.boolean(),
      standIn: z.boolean(),
      left: z.boolean(),
      missed: z.int(),
      votedToEnd: z.boolean(),
    }),
  ),
  connections: z.array(connection),
  requests: z.array(z.object({ id: z.string(), userId: z.string(), member: z.string() })),
  banned: z.array(z.string()),
  chat: z.array(z.object({ id: z.string(), member: z.string(), text: z.string() })),
  paused: z.enum(["host", "idle"]).nullable(),
  abandoned: z.boolean(),
  assisted: z.boolean(),
  rematch: z.object({ id: z.string(), code: z.string() }).nullable(),
});

function fromVersion1(old: z.infer<typeof version1>): Room {
  const { members, hostId, absentHostId, banned, abandoned, assisted, requests, chat, ...same } = old;
  return newRoom({
    ...same,
    // Its players were told that a stand-in had made the match unrated, so it stays so.
    rated: members.length > 1 && !assisted && members.every(({ bot, local }) => !bot && !local),
    hostId: absentHostId ?? (hostId || null),
    hostAbsent: absentHostId !== null,
    lentTo: absentHostId === null ? null : hostId || null,
    members: members.map(({ votedToEnd: _, ...member }) =>
      newMember({ ...member, replaced: member.standIn }),
    ),
    removed: banned.map((userId, index) => ({
      id: `removed-${index}`,
      userId,
      name: members.find((member) => member.userId === userId)?.name ?? "",
    })),
    requests: requests.map((request) => ({ ...request, agreed: [], disagreed: [], refused: null })),
    votes: {
      end: members.flatMap(({ userId, votedToEnd, left }) => (userId && votedToEnd && !left ? userId : [])),
      stop: [],
      timer: [],
    },
    chat: chat.map((line) => {
      const { userId = null, name = "" } = members.find(({ id }) => id === line.member) ?? {};
      return { ...line, userId, name };
    }),
    ending: abandoned ? { reason: "unrecorded", by: [] } : null,
  });
}

/** A stored room of any version, as the current one. Throws for one that is damaged, or from a later release. */
export function readRoom(stored: unknown): Room {
  const versioned = typeof stored === "object" && stored !== null && "version" in stored;
  return versioned ? room.parse(stored) : fromVersion1(version1.parse(stored));
}
