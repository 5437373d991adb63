import { itemAt, type Prompt, type Seat } from "@nightkeeper/engine/core";
import type { Draft } from "./draft";
import { isSlow, reminderLead, TURN_MS } from "./limits";
import { isAnyoneHere, isPlayedByBot } from "./people";
import type { Timer } from "./room";
import { emptyClock, type LiveTable, promptsOf, rulesOf, type TableClock } from "./table";

/** How each preset stretches the rules' own times. */
const STRETCH: Partial<Record<Timer, number>> = { quick: 0.5, standard: 1, relaxed: 2 };

/** A deadline found this late passed while no server was running, when nobody could have moved. */
export const DOWNTIME_MS = 8000;
/** A table that waits for hours is not in memory, and a busy server may be slower to fetch it. */
const SLOW_DOWNTIME_MS = 120_000;
const AFTER_DOWNTIME_MS = 15_000;
const LEAST_AFTER_PAUSE_MS = 10_000;
/** Where turns last hours: the time for a brief prompt, and for second thoughts in a secret window. */
const BRIEF_MS = 60_000;
const SECOND_THOUGHTS_MS = 5000;

const yetToChoose = (table: LiveTable): Seat[] | null => rulesOf(table).yetToChoose?.(table.state) ?? null;

/** Whether a prompt takes a whole slow turn. A secret window does, or it would pass while everyone sleeps. */
function lastsHours({ actor, brief }: Prompt<unknown>, table: LiveTable): boolean {
  return isSlow(table.room.timer) && (actor === "clock" ? yetToChoose(table) !== null : !brief);
}

/** As `lastsHours`, but not a secret window in which everyone has chosen. */
const waitsHours = (prompt: Prompt<unknown>, table: LiveTable): boolean =>
  lastsHours(prompt, table) && (prompt.actor !== "clock" || table.clock.awaited.length > 0);

function timeFor(prompt: Prompt<unknown>, table: LiveTable): number | null {
  const { actor, seconds, optional } = prompt;
  const { timer, paused, emptySince } = table.room;
  if (optional || seconds === undefined || emptySince !== null) return null;
  const long = lastsHours(prompt, table);
  const turn = TURN_MS[timer] ?? null;
  // No pause holds a secret window, as nobody could be told whom it waits for.
  if (actor === "clock") return long ? turn : seconds * 1000;
  if (paused) return null;
  if (turn !== null) return long ? turn : BRIEF_MS;
  const stretch = STRETCH[timer];
  return stretch === undefined ? null : seconds * stretch * 1000;
}

/** When a prompt of the clock's ends early, if it does. */
function cutAt(prompt: Prompt<unknown>, { table, now }: Draft, askedAt: number): number | null {
  const { actor, cutToSeconds, seconds = 0 } = prompt;
  if (cutToSeconds !== undefined) return Math.max(now, askedAt + cutToSeconds * 1000);
  const allHaveChosen = actor === "clock" && lastsHours(prompt, table) && yetToChoose(table)?.length === 0;
  return allHaveChosen ? Math.max(now + SECOND_THOUGHTS_MS, askedAt + seconds * 1000) : null;
}

/** A window that closes is the move of those who let it pass. */
function noteMoves({ table, before, entries }: Draft): TableClock["movedAt"] {
  const movers = entries.flatMap(({ actor }) =>
    actor === "clock" ? before.clock.awaited : typeof actor === "number" ? actor : [],
  );
  return { ...table.clock.movedAt, ...Object.fromEntries(movers.map((seat) => [seat, table.seq])) };
}

/** An open decision keeps its deadline, through a pause too, and a new one gets its own. */
export function setDeadlines(draft: Draft): void {
  const { table, before, now } = draft;
  const { room, clock } = table;
  const next: TableClock = { ...emptyClock(), movedAt: noteMoves(draft) };
  for (const prompt of promptsOf(table)) {
    const { id, actor, optional } = prompt;
    const full = timeFor(prompt, table);
    const retimed =
      room.timer !== before.room.timer &&
      (actor !== "clock" || lastsHours(prompt, table) || lastsHours(prompt, { ...table, room: before.room }));
    const deadline = retimed ? undefined : clock.deadlines[id];
    const held = retimed ? undefined : clock.held[id];
    const least = Math.max(LEAST_AFTER_PAUSE_MS, reminderLead(room.timer));
    if (full !== null) next.deadlines[id] = deadline ?? now + Math.min(full, Math.max(held ?? full, least));
    else if (room.paused === "host") {
      const left = deadline === undefined ? held : deadline - now;
      if (left !== undefined) next.held[id] = left;
    }
    if (optional || actor === "facilitator") continue;
    if (typeof actor === "number") next.asked.push(actor);
    else if (lastsHours(prompt, table)) next.awaited = yetToChoose(table) ?? [];
    if (deadline !== undefined && clock.reminded.includes(id)) next.reminded.push(id);
    if (room.emptySince !== null) continue;
    const askedAt = clock.askedAt[id] ?? now;
    next.askedAt[id] = askedAt;
    const cut = cutAt(prompt, draft, askedAt);
    if (cut !== null) next.deadlines[id] = Math.min(next.deadlines[id] ?? Infinity, cut);
  }
  table.clock = next;
}

/** When each slow decision's reminder falls due, for those that have had none. */
export function remindersAt(table: LiveTable): { id: string; at: number }[] {
  const { room, clock } = table;
  if (!isSlow(room.timer)) return [];
  return promptsOf(table).flatMap((prompt) => {
    const { id } = prompt;
    const deadline = clock.deadlines[id];
    return waitsHours(prompt, table) && deadline !== undefined && !clock.reminded.includes(id)
      ? { id, at: deadline - reminderLead(room.timer) }
      : [];
  });
}

export function markReminded({ table, now }: Draft): void {
  const due = remindersAt(table).flatMap(({ id, at }) => (at <= now ? id : []));
  if (due.length > 0) table.clock = { ...table.clock, reminded: [...table.clock.reminded, ...due] };
}

/** A break that everyone has taken is nobody's absence: the first one back cannot decide for the rest. */
function pauseIfIdle(draft: Draft): void {
  const playing = draft.room.members.filter((member) => !isPlayedByBot(member));
  const cutOff = !isSlow(draft.room.timer) && !isAnyoneHere(draft.room);
  if (!cutOff && !playing.every(({ missed }) => missed > 0)) return;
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
    const long = waitsHours(prompt, table);
    if (now - deadline > (long ? SLOW_DOWNTIME_MS : DOWNTIME_MS)) {
      const again =
        now +
        (long ? reminderLead(table.room.timer) : Math.min(AFTER_DOWNTIME_MS, timeFor(prompt, table) ?? 0));
      table.clock = { ...table.clock, deadlines: { ...table.clock.deadlines, [id]: again } };
      continue;
    }
    draft.play(actor, id, defaultMove);
    if (typeof actor !== "number" || formality || isPlayedByBot(itemAt(table.room.members, actor))) continue;
    itemAt(draft.editRoom().members, actor).missed++;
    pauseIfIdle(draft);
  }
}
