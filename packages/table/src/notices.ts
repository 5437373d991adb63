import type { Draft } from "./draft";
import { isSlow } from "./limits";
import { hasHolder, heldBy, isLooking } from "./people";
import type { Room } from "./room";
import { type LiveTable, promptsOf } from "./table";

export const NOTICE_KINDS = ["turn", "reminder", "result", "rematch", "seated"] as const;

/** Something to tell a player who is not looking. It is about their own part only, so it holds no secret. */
export interface Notice {
  userId: string;
  kind: (typeof NOTICE_KINDS)[number];
  /** The same for the same news, so that it is told once. */
  key: string;
  /** When it stops being worth telling. */
  expiresAt: number;
}

const DAY_MS = 86_400_000;
const KEPT_MS = 7 * DAY_MS;
/** A line that has dropped counts as looking for up to 15 seconds, so a turn this new may not have been seen. */
const UNSEEN_MS = 20_000;

interface Turn {
  prompt: string;
  /** Stays the same until the player has moved, also when a take-back has the question put again. */
  number: number;
}

function turnOf(table: LiveTable, userId: string): Turn | null {
  const { room, clock } = table;
  const seats = room.members.flatMap((member, seat) =>
    member.userId === userId && !member.standIn ? seat : [],
  );
  const prompt = promptsOf(table).find(({ actor, optional, brief }) =>
    seats.some((seat) =>
      actor === "clock" ? clock.awaited.includes(seat) : actor === seat && !optional && !brief,
    ),
  );
  return prompt
    ? { prompt: prompt.id, number: Math.max(...seats.map((seat) => clock.movedAt[seat] ?? 0)) }
    : null;
}

const playersOf = (room: Room): string[] => [
  ...new Set(room.members.flatMap((member) => (hasHolder(room, member) && member.userId) || [])),
];

const guestsIn = ({ members, hostId }: Room): number =>
  members.filter(({ userId, invited }) => userId !== null && userId !== hostId && !invited).length;

function noticeFor({ table, before, now }: Draft, userId: string): Omit<Notice, "userId"> | null {
  const { room, clock } = table;
  const { rematch, ending } = room;
  if (ending && !before.room.ending) return { kind: "result", key: "result", expiresAt: now + KEPT_MS };
  if (
    rematch &&
    rematch.id !== before.room.rematch?.id &&
    room.members.filter(heldBy(userId)).some(({ left }) => !left)
  )
    return { kind: "rematch", key: `rematch ${rematch.id}`, expiresAt: now + DAY_MS };

  // A host who waits for days must learn that the match can begin.
  if (
    table.state === null &&
    isSlow(room.timer) &&
    room.hostId === userId &&
    guestsIn(room) > guestsIn(before.room)
  )
    return { kind: "seated", key: `seated ${guestsIn(room)}`, expiresAt: now + KEPT_MS };

  const turn = turnOf(table, userId);
  if (!turn) return null;
  const { prompt, number } = turn;
  const expiresAt = clock.deadlines[prompt] ?? now + KEPT_MS;
  if (clock.reminded.includes(prompt) && !before.clock.reminded.includes(prompt))
    return { kind: "reminder", key: `reminder ${number}`, expiresAt };
  const isNew = !(prompt in before.clock.askedAt);
  const mayBeUnseen = isLooking(before.room, userId) && now - (clock.askedAt[prompt] ?? 0) < UNSEEN_MS;
  return isNew || mayBeUnseen ? { kind: "turn", key: `turn ${number}`, expiresAt } : null;
}

/** What a change has to tell those who are not looking. */
export function noticesOf(draft: Draft): Notice[] {
  return playersOf(draft.room).flatMap((userId) => {
    const notice = isLooking(draft.room, userId) ? null : noticeFor(draft, userId);
    return notice ? { userId, ...notice } : [];
  });
}

/** Whether a notice that has been waiting is still true, and still news. */
export function isStillNews(table: LiveTable, { userId, kind, key }: Omit<Notice, "expiresAt">): boolean {
  if (isLooking(table.room, userId) || !playersOf(table.room).includes(userId)) return false;
  if (kind === "seated") return table.state === null;
  return kind === "result" || kind === "rematch" || key === `${kind} ${turnOf(table, userId)?.number}`;
}
