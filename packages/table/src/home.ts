import type { Seat } from "@nightkeeper/engine/core";
import { keptUntil } from "./leaving";
import { belongsTo, heldBy, isRemoved, seatsWhere } from "./people";
import type { Ending, Room, SeatRequest, Timer } from "./room";
import type { Stage, TableClock } from "./table";

/** What is true of a live table for one person, as their home screen says it. */
export interface HomeEntry {
  stage: Stage;
  yourTurn: boolean;
  timer: Timer;
  /** When their turn runs out. */
  endsAt: number | null;
  /** A bot plays their seat, and they can take it back. */
  standIn: boolean;
  /** A rematch is waiting for them. */
  invited: boolean;
  /** The others want their answer, on ending the match or moving a seat. */
  voteOpen: boolean;
  /** Another device is asking for their seat. Opening the table keeps it. */
  seatAsked: boolean;
  /** Until when a table that nobody plays at is kept. */
  keptUntil: number | null;
  ending: Ending["reason"] | null;
  /** It ended while they were not looking, and they have not opened it since. */
  missedEnd: boolean;
  bots: Seat[];
}

/** Null for a table that they cannot open. It needs no game state, which a list of tables does not load. */
export function homeEntry(room: Room, clock: TableClock, stage: Stage, userId: string): HomeEntry | null {
  if (!belongsTo(room, userId) || isRemoved(room, userId)) return null;
  const own = room.members.filter(heldBy(userId));
  const playing = stage === "playing";
  const requests = room.requests.filter(({ refused }) => !refused);
  const isOwn = ({ member }: SeatRequest): boolean => own.some(({ id }) => id === member);
  const unanswered = [
    ...Object.values(room.votes).filter((voters) => voters.length > 0),
    ...requests
      .filter((request) => !isOwn(request))
      .map(({ agreed, disagreed }) => [...agreed, ...disagreed]),
  ].some((answered) => !answered.includes(userId));
  const waitedFor = [...clock.asked, ...clock.awaited];
  const yourTurn = own.some((member) => !member.standIn && waitedFor.includes(room.members.indexOf(member)));
  const deadlines = yourTurn ? Object.values(clock.deadlines) : [];
  return {
    ...{ stage, yourTurn },
    timer: room.timer,
    endsAt: deadlines.length > 0 ? Math.min(...deadlines) : null,
    standIn: playing && own.some(({ standIn }) => standIn),
    invited: own.some(({ invited }) => invited),
    voteOpen: playing && unanswered && own.some(({ left }) => !left),
    seatAsked: requests.some(isOwn),
    keptUntil: keptUntil(room),
    ending: room.ending?.reason ?? null,
    missedEnd: own.some(({ missedEnd }) => missedEnd),
    bots: seatsWhere(room, ({ bot }) => bot !== null),
  };
}
