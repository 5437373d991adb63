import { itemAt, type Prompt } from "@nightkeeper/engine/core";
import { isPlayedByBot, isPresent, peopleIn, type Room, seatsWhere, TIMERS } from "./room";
import { type Draft, promptsOf, rulesOf, stageOf, type Table } from "./table";

/** A reload takes less than this, and should not cost the host their role. */
const HOST_GRACE_MS = 10_000;
/** A deadline found this late passed while no server was running, when nobody could have moved. */
const DOWNTIME_MS = 8000;
const AFTER_DOWNTIME_MS = 15_000;

function timeFor({ actor, seconds, optional }: Prompt<unknown>, room: Room): number | null {
  if (optional || seconds === undefined) return null;
  if (actor === "clock") return seconds * 1000;
  const stretch = TIMERS[room.timer];
  return stretch === null || room.paused ? null : seconds * stretch * 1000;
}

/** Seats newcomers and lets leavers go, in a game that allows it, as soon as it does. */
function reseat(draft: Draft): void {
  const { table } = draft;
  const move = rulesOf(table).reseat?.(
    table.state,
    seatsWhere(table.room, ({ left }) => !left),
  );
  const prompt = move ? promptsOf(table).find(({ actor }) => actor === "facilitator") : undefined;
  if (prompt) draft.play("facilitator", prompt.id, move);
}

/** The last step of every change: an open decision keeps its deadline, and a new one gets its own. */
export function settle(draft: Draft): void {
  const { table, before, now } = draft;
  if (stageOf(table) === "playing") reseat(draft);
  const deadlines: Record<string, number> = {};
  const asked: number[] = [];
  for (const prompt of promptsOf(table)) {
    const ms = timeFor(prompt, table.room);
    const retimed = prompt.actor !== "clock" && table.room.timer !== before.room.timer;
    if (ms !== null)
      deadlines[prompt.id] = (retimed ? undefined : table.clock.deadlines[prompt.id]) ?? now + ms;
    if (typeof prompt.actor === "number" && !prompt.optional) asked.push(prompt.actor);
  }
  table.clock = { deadlines, asked };
}

function nextHost(room: Room): string | undefined {
  return peopleIn(room).find(({ userId }) => isPresent(room, userId))?.userId ?? undefined;
}

export function nextDeadline({ room, clock }: Table): number | null {
  const instants = Object.values(clock.deadlines);
  if (room.hostLeftAt !== null && nextHost(room)) instants.push(room.hostLeftAt + HOST_GRACE_MS);
  return instants.length > 0 ? Math.min(...instants) : null;
}

/** Does whatever has fallen due. */
export function passTime(draft: Draft): null {
  const { table, now } = draft;
  const { hostLeftAt, hostId, absentHostId } = table.room;
  const heir = hostLeftAt !== null && hostLeftAt + HOST_GRACE_MS <= now && nextHost(table.room);
  if (heir)
    Object.assign(draft.editRoom(), { hostId: heir, hostLeftAt: null, absentHostId: absentHostId ?? hostId });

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
    const room = draft.editRoom();
    itemAt(room.members, actor).missed++;
    if (peopleIn(room).every(({ missed }) => missed > 0)) room.paused = "idle";
  }
  return null;
}
