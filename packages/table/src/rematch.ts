import type { Refusal } from "@nightkeeper/engine/core";
import { belongsTo, heldBy } from "./people";
import { refuse } from "./refusal";
import { type Member, newRoom, type Room } from "./room";
import { type LiveTable, rulesOf, stageOf } from "./table";

/** A room without seats, and those to be added to it. */
export interface Lineup {
  room: Room;
  seats: (Pick<Member, "name"> & Partial<Member>)[];
}

/** The same table again: its settings, and a seat kept for everyone who was there at the end. */
export function rematchOf(table: LiveTable, userId: string): Lineup | Refusal {
  const { room } = table;
  if (!belongsTo(room, userId)) return refuse("notYourSeat");
  if (["lobby", "playing"].includes(stageOf(table))) return refuse("notNow");
  const stayed = room.members.filter(({ left }) => !left);
  const withAsker = room.members.filter((member) => !member.left || member.userId === userId);
  const members = withAsker.length <= rulesOf(table).players.max ? withAsker : stayed;
  const hostStays =
    members.some(heldBy(room.hostId)) ||
    room.connections.some((each) => each.screen && each.userId === room.hostId);
  const { way, options, timer, locked, listed, removed, expected } = room;
  const left = room.members.flatMap((member) => (members.includes(member) ? [] : (member.userId ?? [])));
  return {
    room: newRoom({
      ...{ way, options, timer, locked, listed, removed },
      hostId: hostStays ? room.hostId : userId,
      expected: [...new Set([...expected, ...left])],
    }),
    seats: members.map(({ name, portrait, userId: holder, bot, temperament, local }) => ({
      ...{ name, portrait, bot, temperament, local },
      userId: holder,
      ready: bot !== null || local,
      invited: holder !== null,
    })),
  };
}
