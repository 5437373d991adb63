import type { Refusal } from "@nightkeeper/engine/core";
import type { Draft } from "./draft";
import { isFast, TURN_MS } from "./limits";
import { isAtSeat, majorityOf, votersAt } from "./people";
import { refuse } from "./refusal";
import { type Timer, timer as timers } from "./room";
import { type LiveTable, stageOf } from "./table";

// Running timers make the disconnected away, and then they can be outvoted. So the host alone cannot
// start them behind people's backs. The table can, by a vote.

const MINUTE_MS = 60_000;
/** Long enough to pocket a phone for a break, and short enough that a dead one does not cost the evening. */
const PAUSE_HOLDS_MS = 15 * MINUTE_MS;
/** Longer than any decision, so that a host who stalls cannot answer each vote with another pause. */
const VOTE_HOLDS_MS = 5 * MINUTE_MS;

function checkHold({ room, now }: Draft, why: "pauseHolds" | "voteHolds"): Refusal | null {
  const leftMs = (room.timersHeldUntil ?? now) - now;
  return leftMs > 0 ? refuse(why, { minutes: Math.ceil(leftMs / MINUTE_MS) }) : null;
}

const checkMayStop = (draft: Draft): Refusal | null =>
  draft.room.paused === "host" ? null : checkHold(draft, "voteHolds");

function mostAreHere(table: LiveTable): boolean {
  const voters = votersAt(table);
  return (
    voters.length <= 1 || voters.filter((userId) => isAtSeat(table.room, userId)).length >= majorityOf(voters)
  );
}

/** Whether someone who is not connected could lose a turn that they had counted on. With no timer they have 3 days. */
function hurries(from: Timer, to: Timer): boolean {
  const rank = (timer: Timer): number => timers.options.indexOf(timer === "none" ? "threeDays" : timer);
  return !isFast(from) && rank(to) < rank(from);
}

export function setTimer(draft: Draft, timer: Timer): Refusal | null {
  const { table, room } = draft;
  const starts = stageOf(table) === "playing" && hurries(room.timer, timer);
  if (starts && !votersAt(table).every((userId) => isAtSeat(room, userId))) return refuse("othersNotHere");
  const refusal = isFast(timer) || timer === room.timer ? null : checkMayStop(draft);
  if (!refusal) draft.setRoom(timer === "none" ? { timer, paused: null, timersHeldUntil: null } : { timer });
  return refusal;
}

export function wait(draft: Draft, on: boolean): Refusal | null {
  const { table, room, now } = draft;
  const timed = isFast(room.timer) && stageOf(table) === "playing";
  if (on === (room.paused === "host")) {
    if (!on) draft.setRoom({ paused: null });
    return null;
  }
  const refusal = on ? checkMayStop(draft) : mostAreHere(table) ? null : checkHold(draft, "pauseHolds");
  if (refusal) return refusal;
  // To wait for people who have already gone is a courtesy, which the host can take back.
  const holds = on && timed && mostAreHere(table);
  draft.setRoom({ paused: on ? "host" : null, timersHeldUntil: holds ? now + PAUSE_HOLDS_MS : null });
  return null;
}

export function runTimersByVote(draft: Draft): void {
  const { room, now } = draft;
  const timer = room.timer === "none" ? "standard" : room.timer;
  draft.setRoom({ timer, paused: null, timersHeldUntil: now + VOTE_HOLDS_MS + (TURN_MS[timer] ?? 0) });
}
