import { hasTemperaments } from "@nightkeeper/bots";
import { type Level, TEMPERAMENTS, type Temperament } from "@nightkeeper/bots/levels";
import {
  checkName,
  checkOpening,
  countOf,
  dealPortrait,
  itemAt,
  type Portrait,
  type Refusal,
  remove,
} from "@nightkeeper/engine/core";
import { mayTalk } from "./chat";
import type { Draft } from "./draft";
import { setHost } from "./host";
import { hasHolder, heldBy, portraitsAt, seatsWhere, withId } from "./people";
import { wouldBeRated } from "./rating";
import { refuse } from "./refusal";
import { type Member, newMember, type Room } from "./room";
import { type LiveTable, rulesOf, stageOf } from "./table";

/** Players come and go in some games; this bounds how many one match can have seen. */
export const MOST_MEMBERS = 12;

/** A place is kept for someone who left and can come back. */
export const placesTaken = (room: Room): number =>
  room.members.filter((member) => !member.left || hasHolder(room, member)).length;

/** Why nobody more can sit down, if so. */
export function checkVacancy(table: LiveTable): Refusal | null {
  const { room } = table;
  const rules = rulesOf(table);
  const stage = stageOf(table);
  if (stage !== "lobby" && !(stage === "playing" && rules.reseat)) return refuse("alreadyStarted");
  // A newcomer would play out the match that is being kept for those who left it.
  if (room.emptySince !== null) return refuse("tablePaused");
  const full = placesTaken(room) >= rules.players.max || room.members.length >= MOST_MEMBERS;
  return full ? refuse("tableFull") : null;
}

const checkLock = ({ locked, hostId, expected }: Room, userId: string): Refusal | null =>
  locked && hostId !== userId && !expected.includes(userId) ? refuse("tableLocked") : null;

export function checkMaySit(table: LiveTable, userId: string): Refusal | null {
  if (table.room.members.filter(heldBy(userId)).some(({ gaveUp }) => gaveUp)) return refuse("gaveUp");
  return checkVacancy(table) ?? checkLock(table.room, userId);
}

/** One of those that the table has least of. Which comes first differs from table to table. */
function dealTemperament({ id, module, room }: LiveTable): Temperament | null {
  if (!hasTemperaments(module)) return null;
  const present = room.members.map(({ temperament }) => temperament);
  const least = Math.min(...TEMPERAMENTS.map((each) => countOf(present, each)));
  const rarest = TEMPERAMENTS.filter((each) => countOf(present, each) === least);
  return itemAt(rarest, id.charCodeAt(0) % rarest.length);
}

export function setTemperament(draft: Draft, member: Member, temperament: Temperament): Refusal | null {
  if (stageOf(draft.table) !== "lobby") return refuse("alreadyStarted");
  if (member.temperament === null) return refuse("notNow");
  draft.setMembers(withId(member.id), { temperament });
  return null;
}

export function addSeat(draft: Draft, who: Pick<Member, "name"> & Partial<Member>): Refusal | null {
  const names = draft.room.members.map(({ name }) => name);
  const refusal = checkVacancy(draft.table) ?? checkName(who.name, names);
  if (refusal) return refusal;
  const portrait = dealPortrait(portraitsAt(draft.room), who.portrait);
  const temperament = who.bot ? (who.temperament ?? dealTemperament(draft.table)) : null;
  draft.editRoom().members.push(newMember({ ...who, portrait, temperament, id: draft.newId().slice(0, 10) }));
  return null;
}

export function sit(draft: Draft, userId: string, name: string, portrait: Portrait | null): Refusal | null {
  if (draft.room.members.filter(heldBy(userId)).some(({ gaveUp }) => !gaveUp)) return null;
  const refusal = checkMaySit(draft.table, userId) ?? addSeat(draft, { name, userId, portrait });
  if (!refusal && draft.room.hostId === null) setHost(draft, userId);
  return refusal;
}

export function addLocal(draft: Draft, userId: string, name: string): Refusal | null {
  const { table, room } = draft;
  if (!rulesOf(table).openHands) return refuse("notNow");
  if (room.members.filter(heldBy(userId)).some((member) => member.local && member.name === name)) return null;
  return checkLock(room, userId) ?? addSeat(draft, { name, userId, local: true, ready: true });
}

export function addBot(draft: Draft, name: string, level: Level): Refusal | null {
  const { table, room } = draft;
  // A double tap sends the same bot twice.
  if (room.members.some((member) => member.bot && !member.left && member.name === name)) return null;
  if (stageOf(table) === "playing" && room.rated) return checkVacancy(table) ?? refuse("ratedMatch");
  return addSeat(draft, { name, bot: level, ready: true });
}

export function rename(draft: Draft, member: Member, name: string): Refusal | null {
  const { table, room } = draft;
  // A name is also a way to say something.
  if (!mayTalk(table, room.members.indexOf(member))) return refuse("cannotTalk");
  const others = room.members.filter((other) => other !== member).map((other) => other.name);
  const refusal = checkName(name, others);
  if (refusal) return refusal;
  draft.setMembers(withId(member.id), { name });
  for (const line of draft.editRoom().chat) if (line.member === member.id) line.name = name;
  return null;
}

/** A face is kept once the match has begun. A bot gives its own up, and takes the player's old one. */
export function pickPortrait(draft: Draft, member: Member, portrait: Portrait): Refusal | null {
  if (stageOf(draft.table) !== "lobby") return refuse("alreadyStarted");
  const { members } = draft.room;
  const portraits = portraitsAt(draft.room);
  const [own, owner] = [members.indexOf(member), portraits.indexOf(portrait)];
  if (own === owner) return null;
  if (members[owner]?.bot === null) return refuse("portraitTaken");
  for (const [seat, each] of draft.editRoom().members.entries())
    each.portrait = seat === own ? portrait : itemAt(portraits, seat === owner ? own : seat);
  return null;
}

export function reorder(draft: Draft, { id }: Member, to: number): Refusal | null {
  if (stageOf(draft.table) !== "lobby") return refuse("alreadyStarted");
  const { members } = draft.editRoom();
  for (const member of members.filter(withId(id))) {
    remove(members, member);
    members.splice(to, 0, member);
  }
  return null;
}

/** Stops waiting for players of the last match. They can still sit down where there is a place. */
export function stopWaitingFor(draft: Draft, which: (member: Member) => boolean): void {
  const room = draft.editRoom();
  const late = room.members.filter((member) => member.invited && which(member));
  room.expected = [...new Set([...room.expected, ...late.flatMap(({ userId }) => userId ?? [])])];
  room.members = room.members.filter((member) => !late.includes(member));
}

export function start(draft: Draft): Refusal | null {
  const { table } = draft;
  if (stageOf(table) !== "lobby") return null;
  stopWaitingFor(draft, () => true);
  const { members, options } = draft.room;
  const rules = rulesOf(table);
  const refusal = checkOpening(rules, options, members.length);
  if (refusal) return refusal;
  draft.setRoom({ rated: wouldBeRated(draft.room) });
  table.state = rules.setup(options, members.length, table.seed);
  return null;
}

/** Deals newcomers in and leavers out, in a game that allows it, as soon as it does. */
export function reseat(draft: Draft): void {
  const { table, room } = draft;
  if (room.emptySince !== null) return;
  const move = rulesOf(table).reseat?.(
    table.state,
    seatsWhere(room, ({ left }) => !left),
  );
  if (move && draft.facilitate(move)) draft.setMembers(({ left }) => left, { replaced: true });
}
