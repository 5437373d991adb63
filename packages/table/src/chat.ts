import type { Channel, Refusal, Seat, Viewer } from "@nightkeeper/engine/core";
import type { Command } from "./commands";
import type { Draft } from "./draft";
import { CHAT_LIMITS } from "./limits";
import { refuse } from "./refusal";
import type { Member, Room } from "./room";
import { type LiveTable, rulesOf, stageOf } from "./table";

export type ChatLine = Omit<Room["chat"][number], "userId">;

export function mayTalk(table: LiveTable, seat: Seat): boolean {
  return stageOf(table) !== "playing" || (rulesOf(table).mayTalk?.(table.state, seat) ?? true);
}

/** The private chats that a viewer reads. Once the match has ended they can only be read. */
export function channelsOf(table: LiveTable, viewer: Viewer): Pick<Channel, "name" | "mayWrite">[] {
  const { state, room } = table;
  if (typeof viewer !== "number" || state === null) return [];
  return (rulesOf(table).channels?.(state, viewer) ?? [])
    .filter(({ onlineOnly }) => !onlineOnly || room.way === "online")
    .map(({ name, mayWrite }) => ({ name, mayWrite: mayWrite && !room.ending }));
}

export function viewChat(table: LiveTable, viewer: Viewer): ChatLine[] {
  const reads = [undefined, ...channelsOf(table, viewer).map(({ name }) => name)];
  return table.room.chat
    .filter(({ channel }) => reads.includes(channel))
    .map(({ id, member, name, text, channel }) => ({ id, member, name, text, ...(channel && { channel }) }));
}

/** A line names its channel, so a whisper that arrives late is refused, and never said aloud. */
export function say(draft: Draft, member: Member, said: Extract<Command, { type: "chat" }>): Refusal | null {
  const { table, room } = draft;
  const { id, text, channel } = said;
  const { chatLength, chatLinesKept } = CHAT_LIMITS;
  const seat = room.members.indexOf(member);
  const earlier = room.chat.filter((line) => line.channel === channel);
  if (text === "" || earlier.some((line) => line.id === id)) return null;
  const allowed = channel
    ? channelsOf(table, seat).some(({ name, mayWrite }) => name === channel && mayWrite)
    : mayTalk(table, seat);
  if (!allowed) return refuse("cannotTalk");
  if ([...text].length > chatLength) return refuse("chatTooLong", { max: chatLength });
  const { userId, name } = member;
  const line = { id, member: member.id, userId, name, text, ...(channel && { channel }) };
  // Each channel keeps its own lines, or the others would see theirs go as secret ones came.
  const dropped = earlier.slice(0, Math.max(0, earlier.length + 1 - chatLinesKept));
  draft.setRoom({ chat: [...room.chat.filter((kept) => !dropped.includes(kept)), line] });
  return null;
}
