import { checkName, checkPlayerCount, type Refusal } from "@nightkeeper/engine/core";
import { isPresent, type Member, no, peopleIn, type Room } from "./room";
import { type Draft, rulesOf, stageOf, type Table } from "./table";

/** Players come and go in some games; this bounds how many one match can have seen. */
const MOST_MEMBERS = 12;

/** Why nobody more can sit down, if so. */
export function checkVacancy(table: Table): Refusal | null {
  const rules = rulesOf(table);
  const { members } = table.room;
  const stage = stageOf(table);
  if (stage !== "lobby" && !(stage === "playing" && rules.reseat)) return no("alreadyStarted");
  const full =
    members.filter(({ left }) => !left).length >= rules.players.max || members.length >= MOST_MEMBERS;
  return full ? no("tableFull") : null;
}

export function seat(draft: Draft, member: Member): Refusal | null {
  const refusal =
    checkVacancy(draft.table) ??
    checkName(
      member.name,
      draft.table.room.members.map(({ name }) => name),
    );
  if (!refusal) draft.editRoom().members.push(member);
  return refusal;
}

export function makeHost(room: Room, userId: string, now: number): void {
  room.hostId = userId;
  room.absentHostId = null;
  room.hostLeftAt = isPresent(room, userId) ? null : now;
}

export function standIn(room: Room, member: Member): void {
  member.standIn = true;
  room.assisted = true;
}

/** In the lobby a seat goes. Once the match has begun it stays, and a bot plays it. */
export function unseat(draft: Draft, goes: (member: Member) => boolean): void {
  const room = draft.editRoom();
  const stage = stageOf(draft.table);
  if (stage === "lobby") room.members = room.members.filter((member) => !goes(member));
  for (const member of room.members.filter(goes)) {
    member.left = true;
    if (stage === "playing") standIn(room, member);
  }
  if (stage === "playing" && peopleIn(room).length === 0) room.abandoned = true;
}

export function start(draft: Draft): Refusal | null {
  const { table } = draft;
  if (stageOf(table) !== "lobby") return null;
  const room = draft.editRoom();
  const rules = rulesOf(table);
  room.members = room.members.filter(({ invited }) => !invited);
  const refusal = checkPlayerCount(room.members.length, rules.players);
  if (!refusal) table.state = rules.setup(room.options, room.members.length, table.seed);
  return refusal;
}
