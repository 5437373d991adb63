import type { Refusal } from "@nightkeeper/engine/core";
import { LIMITS } from "../limits";
import { newKey } from "../secrets";
import type { PlayerCommand } from "./inputs";
import { isPresent, type Member, newMember, no, peopleIn, type Room } from "./room";
import { checkVacancy, makeHost, seat, unseat } from "./seating";
import { type Draft, rulesOf, stageOf, type Table } from "./table";

const MOST_REQUESTS = 6;

export function mayTalk(table: Table, seatNumber: number): boolean {
  return stageOf(table) !== "playing" || (rulesOf(table).mayTalk?.(table.state, seatNumber) ?? true);
}

function chat(
  draft: Draft,
  room: Room,
  member: Member,
  { id, text }: { id: string; text: string },
): Refusal | null {
  if (!mayTalk(draft.table, room.members.indexOf(member))) return no("cannotTalk");
  if ([...text].length > LIMITS.chatLength) return no("chatTooLong", { max: LIMITS.chatLength });
  if (text !== "" && !room.chat.some((line) => line.id === id))
    room.chat = [...room.chat, { id, member: member.id, text }].slice(-LIMITS.chatLinesKept);
  return null;
}

/** More than half of the people who are there must agree. */
function countVotes(room: Room): void {
  const voters = peopleIn(room).filter(({ userId, votedToEnd }) => votedToEnd || isPresent(room, userId));
  room.abandoned = voters.filter(({ votedToEnd }) => votedToEnd).length * 2 > voters.length;
}

function askForSeat(room: Room, userId: string, memberId: string): Refusal | null {
  const holder = room.members.find(({ id }) => id === memberId)?.userId;
  if (!holder || isPresent(room, holder)) return no("seatInUse");
  const others = room.requests.filter((request) => request.userId !== userId);
  room.requests = [...others, { id: newKey(), userId, member: memberId }].slice(-MOST_REQUESTS);
  return null;
}

export function obeyPlayer(draft: Draft, userId: string, command: PlayerCommand): Refusal | null {
  const room = draft.editRoom();
  const stage = stageOf(draft.table);
  const mine = room.members.filter((member) => member.userId === userId);
  const [first] = mine;
  if (!first) {
    if (command.type === "askForSeat") return askForSeat(room, userId, command.member);
    if (command.type !== "sit") return no("notYourSeat");
    return room.locked && room.hostId !== userId
      ? no("tableLocked")
      : seat(draft, newMember({ name: command.name, userId }));
  }
  switch (command.type) {
    case "sit":
    case "askForSeat":
      return null;
    case "addLocal":
      if (!rulesOf(draft.table).openHands) return no("notNow");
      if (room.locked && room.hostId !== userId) return no("tableLocked");
      return seat(draft, newMember({ name: command.name, userId, local: true, ready: true }));
    case "ready":
      for (const member of mine) member.ready = command.on;
      return null;
    case "leave": {
      unseat(draft, (member) => member.userId === userId);
      const heir = peopleIn(room).find(({ left }) => !left)?.userId;
      if (room.hostId === userId && heir) makeHost(room, heir, draft.now);
      return null;
    }
    case "comeBack": {
      // A newcomer may have filled the place, in a game that seats them.
      const refusal = first.left && rulesOf(draft.table).reseat ? checkVacancy(draft.table) : null;
      for (const member of mine) Object.assign(member, { standIn: false, left: false, missed: 0 });
      if (room.paused === "idle") room.paused = null;
      return refusal;
    }
    case "voteToEnd":
      if (stage !== "playing") return no("notNow");
      for (const member of mine) member.votedToEnd = command.on;
      countVotes(room);
      return null;
    case "chat":
      return chat(draft, room, first, command);
  }
}
