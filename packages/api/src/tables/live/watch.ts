import { type GameTypes, mayKnow, type Viewer } from "@nightkeeper/engine/core";
import type { Clock } from "@nightkeeper/engine/narrator";
import {
  type ChatLine,
  type Connection,
  channelsOf,
  type GameView,
  isRemoved,
  lastSeenBy,
  type Room,
  type RoomView,
  rulesOf,
  type Stage,
  stageOf,
  viewChat,
  viewerOf,
  viewGame,
  viewRoom,
} from "@nightkeeper/table";
import { TRPCError } from "@trpc/server";
import { Encoded } from "../../plumbing/encoded";
import { notFound } from "../../plumbing/not-found";
import { WakeUps } from "../../plumbing/wake-ups";
import type { RunningTable } from "./running-table";

/** The first push has every part. Later ones have those that changed, and the events since. */
export interface Push<T extends GameTypes = GameTypes> {
  /** The server's time, from which a screen learns how far off its own clock is. */
  now: number;
  first?: true;
  /** Whether the table stands still because the server cannot store anything. False unless said otherwise. */
  stalled?: boolean;
  room?: RoomView<T["options"]>;
  chat?: ChatLine[];
  game?: GameView<T["view"]> | null;
  events?: T["event"][];
  /** With the first push to a player who has come back: how many of its events they had seen. */
  seenEvents?: number;
}

/** What one viewer has been sent. Parts are compared as text, and that text is what is sent. */
class SentToViewer {
  readonly #texts = { room: "", chat: "", view: "", turn: "" };
  #room: Room | undefined;
  #stage: Stage | undefined;
  #seats = 0;
  #viewer: Viewer | undefined;
  #events = 0;
  #stalled = false;
  #lastSeen: number | null;

  constructor(
    private readonly running: RunningTable,
    private readonly connection: Connection,
  ) {
    const { userId, screen, hidden } = connection;
    this.#lastSeen = screen || hidden ? null : lastSeenBy(running.table.room, userId);
  }

  /** The fields of a `Push` that have changed, each after a comma. */
  news(): string {
    const { running, connection } = this;
    const { table, events } = running;
    const viewer = viewerOf(table.room, connection);
    const stage = stageOf(table);
    const first = viewer !== this.#viewer;
    let fields = first ? ',"first":true' : "";
    if (running.stalled !== (this.#stalled && !first)) fields += `,"stalled":${running.stalled}`;

    // All that the room's view takes from the game is its stage, and how many have been dealt in.
    const seats = table.state === null ? 0 : rulesOf(table).seats(table.state);
    const roomChanged = table.room !== this.#room;
    if (roomChanged || stage !== this.#stage || seats !== this.#seats) {
      const room = JSON.stringify(viewRoom(table, connection));
      if (this.#isNews("room", room)) fields += `,"room":${room}`;
    }
    // A move can let a viewer into a private chat.
    if (roomChanged || channelsOf(table, viewer).length > 0) {
      const chat = JSON.stringify(viewChat(table, viewer));
      if (this.#isNews("chat", chat)) fields += `,"chat":${chat}`;
    }
    const known = events.slice(first ? 0 : this.#events).filter((event) => mayKnow(viewer, event));
    if (known.length > 0) fields += `,"events":${JSON.stringify(known)}`;
    if (this.#lastSeen !== null) {
      const seen = events
        .slice(0, running.eventsBefore[this.#lastSeen])
        .filter((event) => mayKnow(viewer, event));
      if (seen.length < known.length) fields += `,"seenEvents":${seen.length}`;
      this.#lastSeen = null;
    }

    const [view, turn] = [running.viewFor(viewer), JSON.stringify(viewGame(table, connection))];
    const [viewChanged, turnChanged] = [this.#isNews("view", view), this.#isNews("turn", turn)];
    if (viewChanged || turnChanged)
      fields += `,"game":${table.state === null ? null : `${turn.slice(0, -1)},"view":${view}}`}`;

    this.#room = table.room;
    this.#stage = stage;
    this.#seats = seats;
    this.#stalled = running.stalled;
    this.#viewer = viewer;
    this.#events = events.length;
    return fields;
  }

  #isNews(part: "room" | "chat" | "view" | "turn", text: string): boolean {
    const differs = text !== this.#texts[part];
    if (differs) this.#texts[part] = text;
    return differs;
  }
}

/** The one exit for a live table's state. A viewer gets a message only when what they may know has changed. */
export async function* watchTable(
  running: RunningTable,
  connection: Connection,
  clock: Clock,
  signal: AbortSignal | undefined,
): AsyncGenerator<Encoded<Push>> {
  const sent = new SentToViewer(running, connection);
  const changes = new WakeUps((wake) => running.onChange(wake), signal);
  const leave = (): void => {
    changes.stop();
    if (running.connections.delete(connection)) void running.doDueWork();
  };

  running.connections.add(connection);
  // A generator that waits at a `yield` would never reach its `finally`.
  signal?.addEventListener("abort", leave);
  try {
    await running.doDueWork();
    while (await changes.next()) {
      if (running.gone) throw notFound();
      if (isRemoved(running.table.room, connection.userId))
        throw new TRPCError({ code: "FORBIDDEN", message: "removed" });
      const news = sent.news();
      if (news) yield new Encoded(`{"now":${clock.now()}${news}}`);
    }
  } finally {
    leave();
  }
}
