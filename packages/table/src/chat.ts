import type { Refusal, Seat } from "@nightkeeper/engine/core";
import type { Draft } from "./draft";
import { CHAT_LIMITS } from "./limits";
import { refuse } from "./refusal";
import type { Member } from "./room";
import { type LiveTable, rulesOf, stageOf } from "./table";

export function mayTalk(table: LiveTable, seat: Seat): boolean {
  return stageOf(table) !== "playing" || (rulesOf(table).mayTalk?.(table.state, seat) ?? true);
}

export function say(draft: Draft, member: Member, id: string, text: string): Refusal | null {
  const { table, room } = draft;
  const { chatLength, chatLinesKept } = CHAT_LIMITS;
  if (text === "" || room.chat.some((line) => line.id === id)) return null;
  if (!mayTalk(table, room.members.indexOf(member))) return refuse("cannotTalk");
  if ([...text].length > chatLength) return refuse("chatTooLong", { max: chatLength });
  const line = { id, member: member.id, userId: member.userId, name: member.name, text };
  draft.setRoom({ chat: [...room.chat, line].slice(-chatLinesKept) });
  return null;
}
