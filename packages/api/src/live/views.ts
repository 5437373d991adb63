import type { Level } from "@nightkeeper/bots";
import type { GameEvent, Refusal, Seat, Viewer } from "@nightkeeper/engine/core";
import type { DigitalId } from "@nightkeeper/engine/registry";
import { mayTalk } from "./player-commands";
import {
  belongsTo,
  type ChatLine,
  type Connection,
  isPresent,
  isRated,
  no,
  type Room,
  seatsWhere,
  speakerOf,
} from "./room";
import { checkVacancy } from "./seating";
import { promptsOf, rulesOf, type Stage, stageOf, type Table } from "./table";

export interface MemberView {
  id: string;
  name: string;
  bot: Level | null;
  local: boolean;
  host: boolean;
  present: boolean;
  ready: boolean;
  standIn: boolean;
  left: boolean;
  timedOut: boolean;
  votedToEnd: boolean;
}

export interface RoomView
  extends Pick<Room, "way" | "options" | "timer" | "locked" | "listed" | "paused" | "rematch"> {
  id: string;
  module: DigitalId;
  code: string | null;
  stage: Stage;
  rated: boolean;
  players: { min: number; max: number };
  openHands: boolean;
  members: MemberView[];
  spectators: number;
  hasScreen: boolean;
  cannotSit: Refusal | null;
  /** For the host only. */
  requests: { id: string; member: string }[];
  you: { host: boolean; seats: Seat[]; screen: boolean; speaks: boolean; asking: boolean };
}

export interface GameView<View = unknown> {
  view: View;
  /** This viewer's own. */
  prompts: { id: string; actor: Seat | "facilitator"; optional: boolean }[];
  asked: Seat[];
  /** By the server's clock. */
  endsAt: number | null;
  mayTalk: boolean;
}

/** The first push has every part. Later ones have those that changed, and the events since. */
export interface Push {
  /** The server's time, from which a screen learns how far off its own clock is. */
  now: number;
  first?: true;
  /** Whether the table stands still because the server cannot store anything. False unless said otherwise. */
  stalled?: boolean;
  room?: RoomView;
  chat?: ChatLine[];
  game?: GameView | null;
  events?: GameEvent[];
}

/** A shared screen holds no seat, even in the browser of someone who does. */
const seatsOf = (room: Room, { userId, screen }: Connection): Seat[] =>
  screen ? [] : seatsWhere(room, (member) => member.userId === userId);

export function viewerOf(room: Room, connection: Connection): Viewer {
  return seatsOf(room, connection)[0] ?? (connection.screen ? "screen" : "spectator");
}

export function viewRoom(table: Table, connection: Connection): RoomView {
  const { id, module, code, room } = table;
  const { way, options, timer, locked, listed, paused, rematch } = room;
  const { players, openHands } = rulesOf(table);
  const host = room.hostId === connection.userId;
  const speaker = speakerOf(room);
  const onlookers = room.connections.filter(({ userId, screen }) => !screen && !belongsTo(room, userId));
  return {
    ...{ id, module, code, way, options, timer, locked, listed, paused, rematch, players, openHands },
    stage: stageOf(table),
    rated: isRated(room),
    members: room.members.map((member) => ({
      id: member.id,
      name: member.name,
      bot: member.bot,
      local: member.local,
      host: member.userId === room.hostId && !member.local,
      present: member.bot !== null || isPresent(room, member.userId),
      ready: member.ready,
      standIn: member.standIn,
      left: member.left,
      timedOut: member.missed > 0,
      votedToEnd: member.votedToEnd,
    })),
    spectators: new Set(onlookers.map(({ userId }) => userId)).size,
    hasScreen: speaker?.screen ?? false,
    cannotSit: checkVacancy(table) ?? (locked && !host ? no("tableLocked") : null),
    requests: host ? room.requests.map(({ id, member }) => ({ id, member })) : [],
    you: {
      host,
      seats: seatsOf(room, connection),
      screen: connection.screen,
      speaks: way === "online" || (speaker?.tab === connection.tab && speaker.userId === connection.userId),
      asking: room.requests.some(({ userId }) => userId === connection.userId),
    },
  };
}

/** Whose turn it is and until when: all of a game's part but the rules' own view. */
export function viewGame(table: Table, connection: Connection): Omit<GameView, "view"> | null {
  const { room, state, clock } = table;
  if (state === null) return null;
  const viewer = viewerOf(room, connection);
  const deadlines = Object.values(clock.deadlines);
  const prompts: GameView["prompts"] = [];
  for (const { id, actor, optional = false } of promptsOf(table)) {
    if (actor === "clock") continue;
    const member = actor === "facilitator" ? undefined : room.members[actor];
    const own = member
      ? member.userId === connection.userId && !member.standIn && !connection.screen
      : room.hostId === connection.userId;
    if (own) prompts.push({ id, actor, optional });
  }
  return {
    prompts,
    asked: clock.asked,
    endsAt: deadlines.length > 0 ? Math.min(...deadlines) : null,
    mayTalk: typeof viewer === "number" && mayTalk(table, viewer),
  };
}
