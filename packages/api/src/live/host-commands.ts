import { type Refusal, remove } from "@nightkeeper/engine/core";
import { DIGITAL } from "@nightkeeper/engine/registry";
import type { HostCommand } from "./inputs";
import { isPresent, type Member, newMember, no, type Room } from "./room";
import { makeHost, seat, standIn, start, unseat } from "./seating";
import { type Draft, stageOf } from "./table";

function kick(draft: Draft, room: Room, member: Member): Refusal | null {
  const { userId } = member;
  if (member.local || userId === null) unseat(draft, (each) => each === member);
  else if (userId === room.hostId) return no("notNow");
  else {
    room.banned.push(userId);
    if (room.absentHostId === userId) room.absentHostId = null;
    unseat(draft, (each) => each.userId === userId);
  }
  return null;
}

/** A name never restores a seat. The host moves it, and only away from a device that is gone. */
function answerRequest(room: Room, id: string, allow: boolean): Refusal | null {
  const request = room.requests.find((each) => each.id === id);
  if (!request) return null;
  remove(room.requests, request);
  const holder = room.members.find((member) => member.id === request.member)?.userId;
  if (!allow || !holder) return null;
  if (isPresent(room, holder) || room.members.some(({ userId }) => userId === request.userId))
    return no("seatInUse");
  for (const member of room.members) if (member.userId === holder) member.userId = request.userId;
  if (room.absentHostId === holder) room.absentHostId = null;
  return null;
}

function actOnMember(
  draft: Draft,
  room: Room,
  command: Extract<HostCommand, { member: string }>,
): Refusal | null {
  const member = room.members.find(({ id }) => id === command.member);
  const stage = stageOf(draft.table);
  if (!member) return no("notNow");
  switch (command.type) {
    case "kick":
      return stage === "lobby" || stage === "playing" ? kick(draft, room, member) : no("notNow");
    case "reorder":
      if (stage !== "lobby") return no("alreadyStarted");
      remove(room.members, member);
      room.members.splice(command.to, 0, member);
      return null;
    case "makeHost":
      if (!member.userId || member.left) return no("notNow");
      makeHost(room, member.userId, draft.now);
      return null;
    case "standIn":
      if (stage !== "playing" || member.bot) return no("notNow");
      standIn(room, member);
      return null;
  }
}

export function obeyHost(draft: Draft, command: HostCommand): Refusal | null {
  const room = draft.editRoom();
  switch (command.type) {
    case "start":
      return start(draft);
    case "addBot":
      return seat(draft, newMember({ name: command.name, bot: command.level, ready: true }));
    case "answerRequest":
      return answerRequest(room, command.request, command.allow);
    case "setOptions": {
      if (stageOf(draft.table) !== "lobby") return no("alreadyStarted");
      const options = DIGITAL[draft.table.module].options.safeParse(command.options);
      if (!options.success) return no("malformed");
      room.options = options.data;
      return null;
    }
    case "lock":
      room.locked = command.on;
      return null;
    case "list":
      room.listed = command.on;
      return null;
    case "wait":
      room.paused = command.on ? "host" : null;
      return null;
    case "setTimer":
      room.timer = command.timer;
      return null;
    default:
      return actOnMember(draft, room, command);
  }
}
