import type { Level } from "@nightkeeper/bots/levels";
import { itemAt, type Portrait, type Refusal, type Seat } from "@nightkeeper/engine/core";
import type { DigitalId } from "@nightkeeper/engine/registry";
import { seatsOf } from "./game-view";
import { keptUntil, mayCallStandIns } from "./leaving";
import { actingHost, belongsTo, hasHolder, heldBy, isAtSeat, isAway, isDealtIn, portraitsAt } from "./people";
import { speakerOf } from "./presence";
import { isRated } from "./rating";
import { type Changes, changesSince } from "./ready";
import type { Connection, Ending, Member, Motion, Room, SeatRequest } from "./room";
import { checkSeatIsFree, decidersOf, type RequestTally, tallyRequest } from "./seat-requests";
import { checkMaySit } from "./seats";
import { type LiveTable, rulesOf, type Stage, stageOf } from "./table";
import { mayVote, openMotions, tally, wouldDecide, wouldEndWithout } from "./votes";

export interface MemberView
  extends Pick<Member, "id" | "name" | "temperament" | "local" | "ready" | "invited" | "standIn" | "left"> {
  portrait: Portrait;
  bot: Level | null;
  /** Has the host's role now, if only on loan. */
  host: boolean;
  present: boolean;
  away: boolean;
  /** Has left, and cannot come back. */
  gone: boolean;
  /** Has sat down at a match under way, and is not in it yet. */
  newcomer: boolean;
  timedOut: boolean;
  /** Told only once the match is over, as a bot's move may be a secret one. */
  ratedLast: boolean;
  votedToEnd: boolean;
  /** Someone on a new device can ask for this seat. */
  askable: boolean;
}

export interface VoteView {
  motion: Motion;
  /** Members, one for each person. */
  by: string[];
  needed: number;
  yours: boolean;
  /** The viewer's vote would carry it. */
  decides: boolean;
}

export interface RequestView extends RequestTally, Pick<SeatRequest, "id" | "member" | "refused"> {}

export interface RoomView<Options = unknown>
  extends Pick<Room, "way" | "timer" | "locked" | "listed" | "paused" | "rematch" | "revision"> {
  id: string;
  module: DigitalId;
  code: string | null;
  options: Options;
  stage: Stage;
  rated: boolean;
  players: { min: number; max: number };
  openHands: boolean;
  /** The game lets people in after it has begun. */
  lateSeats: boolean;
  members: MemberView[];
  spectators: number;
  hasScreen: boolean;
  cannotSit: Refusal | null;
  /** Why the options will not do for those who are here. */
  cannotStart: Refusal | null;
  /** The host is away, and someone else has the role meanwhile. */
  hostLent: boolean;
  /** Set while no person is playing. */
  keptUntil: number | null;
  ending: Ending | null;
  /** Whatever can be voted on now. */
  votes: VoteView[];
  /** Those that the viewer is to answer. */
  requests: RequestView[];
  /** Those that the viewer has allowed, which wait for the seat to be away. */
  allowed: RequestView[];
  /** For the host only. */
  removed: { id: string; name: string }[];
  you: {
    host: boolean;
    seats: Seat[];
    screen: boolean;
    speaks: boolean;
    asking: boolean;
    request: RequestView | null;
    mayVote: boolean;
    /** They can have a bot play a seat that is away. */
    callsStandIns: boolean;
    /** Votes that stand would end the match if the viewer left. */
    leavingEnds: boolean;
    ratedLast: boolean;
    /** They have a place in the result, and so the match is in their history. */
    ranked: boolean;
    /** What has changed since they were ready. */
    changes: Changes<Options> | null;
    /** Their seat was moved to another device. */
    lostSeat: boolean;
    /** The rematch no longer waits for them. */
    late: boolean;
  };
}

function viewMember(table: LiveTable, member: Member, seat: Seat): MemberView {
  const { room } = table;
  const { id, name, bot, temperament, local, ready, invited, standIn, left, userId } = member;
  return {
    ...{ id, name, bot, temperament, local, ready, invited, standIn, left },
    portrait: itemAt(portraitsAt(room), seat),
    host: userId !== null && userId === actingHost(room) && !local,
    present: bot !== null || isAtSeat(room, userId),
    away: isAway(member),
    gone: left && !hasHolder(room, member),
    newcomer: !isDealtIn(table, seat),
    timedOut: member.missed > 0,
    ratedLast: stageOf(table) === "over" && isRated(table) && member.replaced,
    votedToEnd: userId !== null && room.votes.end.includes(userId),
    askable: !room.ending && checkSeatIsFree(room, member) === null,
  };
}

function viewVote(table: LiveTable, motion: Motion, userId: string): VoteView {
  const { votes, needed } = tally(table, motion);
  return {
    ...{ motion, needed },
    by: votes.flatMap((voter) => table.room.members.find(heldBy(voter))?.id ?? []),
    yours: table.room.votes[motion].includes(userId),
    decides: wouldDecide(table, motion, userId),
  };
}

function viewRequest(table: LiveTable, request: SeatRequest): RequestView {
  const { id, member, refused } = request;
  return { id, member, refused, ...tallyRequest(table, request) };
}

function viewSelf(table: LiveTable, connection: Connection): RoomView["you"] {
  const { room } = table;
  const { userId, screen, tab } = connection;
  const seats = seatsOf(room, connection);
  const me = room.members[seats[0] ?? -1];
  const speaker = speakerOf(room);
  const request = room.requests.find((each) => each.userId === userId);
  const playing = stageOf(table) === "playing";
  const result = table.state === null ? null : rulesOf(table).result(table.state);
  return {
    ...{ seats, screen },
    ranked: result?.standings.some(({ seat }) => seats.includes(seat)) ?? false,
    host: actingHost(room) === userId,
    speaks: room.way === "online" || (speaker?.tab === tab && speaker.userId === userId),
    asking: request?.refused === null,
    request: request ? viewRequest(table, request) : null,
    mayVote: playing && mayVote(table, userId),
    callsStandIns: playing && mayCallStandIns(table, userId),
    leavingEnds: playing && wouldEndWithout(table, userId),
    // Only for the holder: a bot's move may be a secret one.
    ratedLast: isRated(table) && (me?.replaced ?? false),
    changes: table.state === null && me?.wasReadyFor ? changesSince(me.wasReadyFor, room) : null,
    lostSeat: !me && !screen && room.members.some(({ formerUserId }) => formerUserId === userId),
    late: !me && !screen && room.expected.includes(userId),
  };
}

export function viewRoom(table: LiveTable, connection: Connection): RoomView {
  const { id, module, code, room } = table;
  const { userId } = connection;
  const { way, options, timer, locked, listed, paused, rematch, revision, ending } = room;
  const { players, openHands, reseat, checkSetup } = rulesOf(table);
  const here = room.members.filter(({ invited }) => !invited).length;
  const onlookers = room.connections.filter((each) => !each.screen && !belongsTo(room, each.userId));
  const isToAnswer = (request: SeatRequest): boolean =>
    !request.refused &&
    decidersOf(table, request).includes(userId) &&
    ![...request.agreed, ...request.disagreed].includes(userId);
  return {
    ...{ id, module, code, way, options, timer, locked, listed, paused, rematch, revision, ending },
    ...{ players, openHands },
    lateSeats: reseat !== undefined,
    stage: stageOf(table),
    rated: isRated(table),
    members: room.members.map((member, seat) => viewMember(table, member, seat)),
    spectators: new Set(onlookers.map((each) => each.userId)).size,
    hasScreen: speakerOf(room)?.screen ?? false,
    cannotSit: checkMaySit(table, userId),
    cannotStart: (table.state === null && checkSetup?.(options, Math.max(players.min, here))) || null,
    hostLent: room.lentTo !== null,
    keptUntil: keptUntil(room),
    votes: openMotions(table).map((motion) => viewVote(table, motion, userId)),
    requests: room.requests.filter(isToAnswer).map((request) => viewRequest(table, request)),
    allowed: room.requests
      .filter(({ refused, agreed }) => !refused && agreed.includes(userId))
      .map((request) => viewRequest(table, request))
      .filter(({ waitsForAway }) => waitsForAway),
    removed: room.hostId === userId ? room.removed.map((each) => ({ id: each.id, name: each.name })) : [],
    you: viewSelf(table, connection),
  };
}
