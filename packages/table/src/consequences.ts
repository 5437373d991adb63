import { absenceDeadlines, markAbsent, watchForAbsence } from "./away";
import { markReminded, remindersAt, runOutDeadlines, setDeadlines } from "./deadlines";
import type { Draft } from "./draft";
import { finish } from "./ending";
import { lendHostRole, markHostAbsent } from "./host";
import { endIfExpired, keptUntil, pauseIfEmpty } from "./leaving";
import { decideRequests } from "./seat-requests";
import { reseat } from "./seats";
import { type LiveTable, stageOf } from "./table";
import { countVotes } from "./votes";

/** The last step of every change: all that follows from it, whoever made it. */
export function applyConsequences(draft: Draft): void {
  const { table, before } = draft;
  const stage = stageOf(table);
  if (stage === "over" && stageOf(before) !== "over") finish(draft, "played");
  if (stage === "lobby" || stage === "playing") {
    decideRequests(draft);
    if (stage === "playing")
      for (const step of [countVotes, pauseIfEmpty, reseat, watchForAbsence])
        if (!draft.room.ending) step(draft);
    if (!draft.room.ending) lendHostRole(draft);
  }
  setDeadlines(draft);
}

/** Does whatever has fallen due. */
export function passTime(draft: Draft): void {
  markHostAbsent(draft);
  markAbsent(draft);
  runOutDeadlines(draft);
  markReminded(draft);
  endIfExpired(draft);
}

/** When `passTime` next has something to do. */
export function nextDeadline(table: LiveTable): number | null {
  const { room, clock } = table;
  const instants = [...Object.values(clock.deadlines), ...absenceDeadlines(table)];
  for (const { at } of remindersAt(table)) instants.push(at);
  for (const instant of [room.hostAbsentAt, keptUntil(room)]) if (instant !== null) instants.push(instant);
  return instants.length > 0 ? Math.min(...instants) : null;
}
