import type { Refusal } from "@nightkeeper/engine/core";
import type { Draft } from "./draft";
import { isAtSeat, majorityOf, votersAt } from "./people";
import { refuse } from "./refusal";
import type { Timer } from "./room";
import { stageOf } from "./table";

// Running timers make the disconnected away, and then they can be outvoted. So the host alone cannot
// start them behind people's backs. The table can, by a vote.

export function setTimer(draft: Draft, timer: Timer): Refusal | null {
  const { table, room } = draft;
  const starts = stageOf(table) === "playing" && room.timer === "none" && timer !== "none";
  if (starts && !votersAt(table).every((userId) => isAtSeat(room, userId))) return refuse("othersNotHere");
  draft.setRoom(timer === "none" ? { timer, paused: null } : { timer });
  return null;
}

export function wait(draft: Draft, on: boolean): Refusal | null {
  const { table, room } = draft;
  const voters = votersAt(table);
  const resumes = !on && room.paused === "host" && room.timer !== "none" && stageOf(table) === "playing";
  const here = voters.filter((userId) => isAtSeat(room, userId));
  if (resumes && voters.length > 1 && here.length < majorityOf(voters)) return refuse("othersNotHere");
  draft.setRoom({ paused: on ? "host" : null });
  return null;
}
