import type { Prisma } from "@nightkeeper/db";
import {
  checkVacancy,
  type Draft,
  type LiveTable,
  nextDeadline,
  noticesOf,
  type Room,
  rulesOf,
  stageOf,
} from "@nightkeeper/table";
import { iso, movesAfter, type TableChange } from "../store/change";
import { asJson } from "../store/rows";
import { botsAsked } from "./bot-seats";

/** Long enough for a page that is only reloading to be looking again. */
const NOTICE_DELAY_MS = 3000;

const seatRows = ({ members }: Room): TableChange["seats"] =>
  members.map(({ name, userId }, seat) => ({ seat, name, userId }));

export function firstRowOf(table: LiveTable, ownerId: string, now: number): Prisma.GameTableCreateManyInput {
  const { id, module, code, seed, timeZone, room, clock } = table;
  return {
    ...{ id, module, code, seed, timeZone, ownerId },
    options: asJson(room.options),
    room: asJson(room),
    clock: asJson(clock),
    startingSeats: 0,
    rulesVersion: rulesOf(table).version,
    createdAt: new Date(now),
    updatedAt: new Date(now),
  };
}

/** What a draft changes in the database. */
export function changeOf(draft: Draft): TableChange {
  const { table, before, entries, now } = draft;
  const { id, version, seq, room, state, clock } = table;
  const rules = rulesOf(table);
  const stage = stageOf(table);
  const ended = (stage === "over" || stage === "abandoned") && stageOf(before) !== stage;
  const started = before.state === null && state !== null;
  const seats = room === before.room ? undefined : seatRows(room);
  const wakeAt = botsAsked(table) ? now : nextDeadline(table);
  return {
    id,
    version,
    device: null,
    at: iso(now),
    // A list of tables shows when each was last played at, and must not tell of a secret move.
    active: stage === "lobby" || ended || clock.asked.join() !== before.clock.asked.join(),
    seq,
    moves: movesAfter(before.seq, entries),
    rulesVersion: rules.version,
    snapshot: state === before.state ? undefined : state,
    seats: seats && JSON.stringify(seats) !== JSON.stringify(seatRows(before.room)) ? seats : undefined,
    refile: ended,
    result: ended ? rules.result(state) : null,
    finishedAt: ended ? iso(now) : undefined,
    room: room === before.room ? undefined : room,
    hostId: room.hostId,
    clock,
    options: started ? room.options : undefined,
    startingSeats: started ? room.members.length : undefined,
    wakeAt: wakeAt === null ? undefined : iso(wakeAt),
    notices: noticesOf(draft).map((notice) => ({
      ...notice,
      dueAt: iso(now + NOTICE_DELAY_MS),
      expiresAt: iso(notice.expiresAt),
    })),
    listed: room.listed && !room.locked && stage === "lobby" && checkVacancy(table) === null,
  };
}
