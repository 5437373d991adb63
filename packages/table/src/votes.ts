import type { Refusal } from "@nightkeeper/engine/core";
import { DIGITAL } from "@nightkeeper/engine/registry";
import { markHere } from "./away";
import type { Draft } from "./draft";
import { finish } from "./ending";
import { isDealtIn, majorityOf, votersAt } from "./people";
import { refuse } from "./refusal";
import { type Motion, motion as motions } from "./room";
import { type LiveTable, stageOf } from "./table";
import { runTimersByVote } from "./timers";

export interface Tally {
  /** The users whose votes count now. */
  votes: string[];
  needed: number;
}

export function openMotions(table: LiveTable): Motion[] {
  const { timer, paused } = table.room;
  const open: Record<Motion, boolean> = {
    stop: DIGITAL[table.module].stop !== undefined,
    end: true,
    timer: timer === "none" || paused === "host",
  };
  return stageOf(table) === "playing" ? motions.options.filter((motion) => open[motion]) : [];
}

/** Where only bots were ever seated, the host decides. */
function votersOn(table: LiveTable): string[] {
  const { members, hostId } = table.room;
  return hostId !== null && members.every(({ bot }) => bot) ? [hostId] : votersAt(table);
}

/** Someone who is away may vote too, since voting shows that they are back. */
export function mayVote(table: LiveTable, userId: string): boolean {
  return (
    votersOn(table).includes(userId) ||
    table.room.members.some(
      (member, seat) => member.userId === userId && !member.left && isDealtIn(table, seat),
    )
  );
}

export function tally(table: LiveTable, motion: Motion, voters = votersOn(table)): Tally {
  const cast = table.room.votes[motion];
  return { votes: voters.filter((userId) => cast.includes(userId)), needed: majorityOf(voters) };
}

/** Whether it would be carried by this user's vote. */
export function wouldDecide(table: LiveTable, motion: Motion, userId: string): boolean {
  const { votes, needed } = tally(table, motion, [...new Set([...votersOn(table), userId])]);
  return new Set([...votes, userId]).size >= needed;
}

/** Whether the votes to end that stand would be enough without this user. */
export function wouldEndWithout(table: LiveTable, userId: string): boolean {
  const others = votersOn(table).filter((voter) => voter !== userId);
  const { votes, needed } = tally(table, "end", others);
  return votes.length >= needed;
}

export function vote(
  draft: Draft,
  userId: string,
  motion: Motion,
  on: boolean,
  warned = true,
): Refusal | null {
  const { table, room } = draft;
  if (!openMotions(table).includes(motion)) return refuse("notNow");
  if (!mayVote(table, userId)) return refuse("playersDecide");
  const others = room.votes[motion].filter((voter) => voter !== userId);
  const repeated = others.length < room.votes[motion].length;
  if (on && !warned && !repeated && wouldDecide(table, motion, userId)) return refuse("voteDecides");
  markHere(draft, userId);
  draft.editRoom().votes[motion] = on ? [...others, userId] : others;
  return null;
}

export function dropVotes(draft: Draft, userId: string): void {
  const { votes } = draft.editRoom();
  for (const motion of motions.options) votes[motion] = votes[motion].filter((voter) => voter !== userId);
}

function carried(table: LiveTable, motion: Motion): string[] | null {
  if (table.room.votes[motion].length === 0) return null;
  const { votes, needed } = tally(table, motion);
  return votes.length >= needed ? votes : null;
}

/** After every change, as any can alter who counts. A vote to stop waits until the game can. */
export function countVotes(draft: Draft): void {
  const { table } = draft;
  const stoppers = carried(table, "stop");
  if (stoppers && draft.facilitate(DIGITAL[table.module].stop)) finish(draft, "stopped", stoppers);
  const enders = carried(table, "end");
  if (enders) finish(draft, "voted", enders);
  if (carried(table, "timer")) runTimersByVote(draft);
  if (draft.room.votes.timer.length > 0 && !openMotions(table).includes("timer"))
    draft.editRoom().votes.timer = [];
}
