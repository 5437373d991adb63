import { DOWNTIME_MS } from "./deadlines";
import type { Draft } from "./draft";
import { isFast } from "./limits";
import { heldBy, isAnyoneHere, isAtSeat, isPlayedByBot } from "./people";
import { type LiveTable, promptsOf } from "./table";

export const DISCONNECTED_MS = 60_000;
const LONG_TURN_MS = 3 * 86_400_000;

/** Someone who acts is here, whatever their connection says. */
export function markHere(draft: Draft, userId: string): void {
  draft.setMembers(heldBy(userId), { missed: 0, absent: null, absentAt: null });
}

/** The minute of whoever is disconnected runs only while the timers do, and someone is there to be kept waiting. */
export function watchForAbsence(draft: Draft): void {
  const { room, now } = draft;
  if (!isFast(room.timer) || room.paused || !isAnyoneHere(room))
    draft.setMembers(() => true, { absentAt: null });
  else
    draft.setMembers(
      ({ userId, absent, absentAt }) =>
        userId !== null && absent === null && absentAt === null && !isAtSeat(room, userId),
      { absentAt: now + DISCONNECTED_MS },
    );
}

function longTurns(table: LiveTable): { userId: string | null; at: number }[] {
  return promptsOf(table).flatMap(({ id, actor }) => {
    const askedAt = table.clock.askedAt[id];
    const member = typeof actor === "number" ? table.room.members[actor] : undefined;
    return member && askedAt !== undefined && !isPlayedByBot(member) && member.absent !== "longTurn"
      ? { userId: member.userId, at: askedAt + LONG_TURN_MS }
      : [];
  });
}

/** When seats become away, if nothing happens first. */
export function absenceDeadlines(table: LiveTable): number[] {
  return [
    ...table.room.members.flatMap(({ absentAt }) => absentAt ?? []),
    ...longTurns(table).map(({ at }) => at),
  ];
}

export function markAbsent(draft: Draft): void {
  const { now } = draft;
  // Nobody could reconnect while the server was down, so their minute starts again.
  draft.setMembers(({ absentAt }) => absentAt !== null && now - absentAt > DOWNTIME_MS, {
    absentAt: now + DISCONNECTED_MS,
  });
  draft.setMembers(({ absentAt }) => absentAt !== null && absentAt <= now, {
    absent: "disconnected",
    absentAt: null,
  });
  for (const { userId, at } of longTurns(draft.table))
    if (at <= now) draft.setMembers(heldBy(userId), { absent: "longTurn", absentAt: null });
}
