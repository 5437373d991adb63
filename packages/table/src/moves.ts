import type { Refusal, Seat } from "@nightkeeper/engine/core";
import { DIGITAL } from "@nightkeeper/engine/registry";
import { markHere } from "./away";
import type { Draft } from "./draft";
import { MOVES_A_TABLE } from "./limits";
import { actingHost, isPlayedByBot, withId } from "./people";
import { refuse } from "./refusal";
import { type LiveTable, promptsOf, rulesOf } from "./table";
import { vote } from "./votes";

export interface LiveMove {
  id: string;
  prompt: string;
  move?: unknown;
}

/** A person's move. The prompt says whose it is, and they must hold that seat. */
export function playAsPerson(
  draft: Draft,
  userId: string,
  { id, prompt: promptId, move }: LiveMove,
): Refusal | null {
  const { table, room } = draft;
  const game = DIGITAL[table.module];
  const parsed = game.move.safeParse(move);
  if (!parsed.success) return refuse("malformed");
  const prompt = promptsOf(table).find((open) => open.id === promptId);
  if (!prompt) return refuse("notNow");
  const { actor } = prompt;
  if (actor === "facilitator") {
    if (actingHost(room) !== userId) return refuse("hostOnly");
    // To stop is the table's decision, so the host's move is one vote for it.
    const stops = JSON.stringify(parsed.data) === JSON.stringify(game.stop);
    return stops ? vote(draft, userId, "stop", true) : refuse("notNow");
  }
  const member = actor === "clock" ? undefined : room.members[actor];
  if (member?.userId !== userId || member.standIn) return refuse("notYourSeat");

  // Only optional moves can go on without end, and the match can be finished without them.
  if (prompt.optional && table.seq >= MOVES_A_TABLE) return refuse("noMoreExtras", { max: MOVES_A_TABLE });

  // An optional move may be a secret one, so it must change nothing that others see.
  if (!prompt.optional) {
    markHere(draft, userId);
    if (room.paused === "idle") draft.setRoom({ paused: null });
  }
  return draft.play(actor, promptId, parsed.data, id);
}

/** With nobody left to play against, bots wait. */
export function isBotsTurn({ room }: LiveTable, seat: Seat): boolean {
  const member = room.members[seat];
  return member !== undefined && isPlayedByBot(member) && room.emptySince === null;
}

/** A bot's move, if the seat is still a bot's to play. Null stands for a bot that could not decide. */
export function playAsBot(draft: Draft, seat: Seat, promptId: string, move: unknown): void {
  const member = draft.room.members[seat];
  const prompt = promptsOf(draft.table).find(({ id }) => id === promptId);
  if (!member || !prompt || !isBotsTurn(draft.table, seat)) return;
  // A bot that failed, or whose move is refused, must not hold the table up.
  const mark = (member.bot && rulesOf(draft.table).markAsBots) || ((each: unknown): unknown => each);
  const played = [move, prompt.defaultMove].some(
    (each) => each !== null && !draft.play(seat, promptId, mark(each)),
  );
  if (played && member.standIn) draft.setMembers(withId(member.id), { replaced: true });
}
