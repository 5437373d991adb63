import { itemAt, type Refusal } from "@nightkeeper/engine/core";
import { DIGITAL } from "@nightkeeper/engine/registry";
import { no } from "./room";
import { type Draft, promptsOf } from "./table";

export interface LiveMove {
  id: string;
  prompt: string;
  move?: unknown;
}

/** A person's move. The prompt says whose it is, and the session must hold that seat. */
export function playAsPerson(
  draft: Draft,
  userId: string,
  { id, prompt: promptId, move }: LiveMove,
): Refusal | null {
  const { table } = draft;
  const parsed = DIGITAL[table.module].move.safeParse(move);
  if (!parsed.success) return no("malformed");
  const prompt = promptsOf(table).find((open) => open.id === promptId);
  if (!prompt) return no("notNow");
  const { actor } = prompt;
  if (actor === "facilitator")
    return table.room.hostId === userId ? draft.play(actor, promptId, parsed.data, id) : no("hostOnly");
  const member = actor === "clock" ? undefined : table.room.members[actor];
  if (actor === "clock" || member?.userId !== userId || member.standIn) return no("notYourSeat");

  // An optional move may be a secret one, so it must change nothing that others see.
  if (!prompt.optional && (member.missed > 0 || table.room.paused === "idle")) {
    const room = draft.editRoom();
    itemAt(room.members, actor).missed = 0;
    if (room.paused === "idle") room.paused = null;
  }
  return draft.play(actor, promptId, parsed.data, id);
}
