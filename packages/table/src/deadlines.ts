import { itemAt, type Prompt } from "@nightkeeper/engine/core";
import type { Draft } from "./draft";
import { isAnyoneHere, isPlayedByBot } from "./people";
import type { Room, Timer } from "./room";
import { promptsOf, type TableClock } from "./table";

/** How each preset stretches the rules' own times. */
const STRETCH: Record<Timer, number | null> = { quick: 0.5, standard: 1, relaxed: 2, none: null };

/** A deadline found this late passed while no server was running, when nobody could have moved. */
export const DOWNTIME_MS = 8000;
const AFTER_DOWNTIME_MS = 15_000;
const LEAST_AFTER_PAUSE_MS = 10_000;

function timeFor({ actor, seconds, optional }: Prompt<unknown>, room: Room): number | null {
  if (optional || seconds === undefined || room.emptySince !== null) return null;
  if (actor === "clock") return seconds * 1000;
  const stretch = STRETCH[room.timer];
  return stretch === null || room.paused ? null : seconds * stretch * 1000;
}

/** An open decision keeps its deadline, through a pause too, and a new one gets its own. */
export function setDeadlines({ table, before, now }: Draft): void {
  const { room, clock } = table;
  const next: TableClock = { deadlines: {}, held: {}, askedAt: {}, asked: [] };
  for (const prompt of promptsOf(table)) {
    const { id, actor, optional, cutToSeconds } = prompt;
    const full = timeFor(prompt, room);
    const retimed = actor !== "clock" && room.timer !== before.room.timer;
    const deadline = retimed ? undefined : clock.deadlines[id];
    const held = retimed ? undefined : clock.held[id];
    if (full !== null)
      next.deadlines[id] = deadline ?? now + Math.min(full, Math.max(held ?? full, LEAST_AFTER_PAUSE_MS));
    else if (room.paused === "host") {
      const left = deadline === undefined ? held : deadline - now;
      if (left !== undefined) next.held[id] = left;
    }
    if (optional || actor === "facilitator") continue;
    if (typeof actor === "number") next.asked.push(actor);
    if (room.emptySince !== null) continue;
    const askedAt = clock.askedAt[id] ?? now;
    next.askedAt[id] = askedAt;
    if (cutToSeconds !== undefined)
      next.deadlines[id] = Math.min(
        next.deadlines[id] ?? Infinity,
        Math.max(now, askedAt + cutToSeconds * 1000),
      );
  }
  table.clock = next;
}

/** A break that everyone has taken is nobody's absence: the first one back cannot decide for the rest. */
function pauseIfIdle(draft: Draft): void {
  const playing = draft.room.members.filter((member) => !isPlayedByBot(member));
  if (isAnyoneHere(draft.room) && !playing.every(({ missed }) => missed > 0)) return;
  draft.setRoom({ paused: "idle" });
  draft.setMembers((member) => !isPlayedByBot(member) && member.missed > 0, { missed: 1 });
  draft.setMembers((member) => !isPlayedByBot(member), { absent: null, absentAt: null });
}

/** Plays the default move of each decision whose time is up. */
export function runOutDeadlines(draft: Draft): void {
  const { table, now } = draft;
  for (const prompt of promptsOf(table)) {
    const { id, actor, defaultMove, formality } = prompt;
    const deadline = table.clock.deadlines[id];
    if (deadline === undefined || deadline > now) continue;
    if (now - deadline > DOWNTIME_MS) {
      const again = now + Math.min(AFTER_DOWNTIME_MS, timeFor(prompt, table.room) ?? 0);
      table.clock = { ...table.clock, deadlines: { ...table.clock.deadlines, [id]: again } };
      continue;
    }
    draft.play(actor, id, defaultMove);
    if (typeof actor !== "number" || formality || isPlayedByBot(itemAt(table.room.members, actor))) continue;
    itemAt(draft.editRoom().members, actor).missed++;
    pauseIfIdle(draft);
  }
}
