import { mayKnow, type Viewer } from "@nightkeeper/engine/core";
import type { Clock } from "@nightkeeper/engine/narrator";
import { TRPCError } from "@trpc/server";
import { noSuchTable } from "../tables/stored";
import { wakeUps } from "../wake-ups";
import type { Connection } from "./room";
import type { RunningTable } from "./running-table";
import { stageOf } from "./table";
import { type Push, viewerOf, viewGame, viewRoom } from "./views";

/** Where a push carries its own JSON. Its parts were turned into text to compare them, and the socket need not do that again. */
export const AS_JSON = Symbol("asJson");

/** The one exit for a live table's state. A viewer gets a message only when what they may know has changed. */
export async function* watchTable(
  running: RunningTable,
  connection: Connection,
  clock: Clock,
  signal: AbortSignal | undefined,
): AsyncGenerator<Push> {
  const sent = { room: "", chat: "", view: "", turn: "" };
  let last: { room: unknown; stage: string; viewer: Viewer; events: number } | undefined;

  const isNews = (part: keyof typeof sent, text: string): boolean => {
    const differs = text !== sent[part];
    sent[part] = text;
    return differs;
  };
  const nextPush = (): Push | null => {
    const { table, events } = running;
    const [viewer, stage] = [viewerOf(table.room, connection), stageOf(table)];
    const push: Push = { now: clock.now() };
    if (last?.viewer !== viewer) push.first = true;
    if (last?.room !== table.room || last.stage !== stage) {
      const room = viewRoom(table, connection);
      if (isNews("room", JSON.stringify(room))) push.room = room;
      if (isNews("chat", JSON.stringify(table.room.chat))) push.chat = table.room.chat;
    }
    const news = events.slice(push.first ? 0 : last?.events).filter((event) => mayKnow(viewer, event));
    if (news.length > 0) push.events = news;
    last = { room: table.room, stage, viewer, events: events.length };

    let json = JSON.stringify(push);
    const seen = running.viewFor(viewer);
    const turn = viewGame(table, connection);
    const [viewChanged, turnChanged] = [isNews("view", seen), isNews("turn", JSON.stringify(turn))];
    if (viewChanged || turnChanged) {
      // A socket sends the text, so the view is built again only for a caller in this process.
      push.game = turn && {
        ...turn,
        get view() {
          return JSON.parse(seen);
        },
      };
      json = `${json.slice(0, -1)},"game":${turn ? `${sent.turn.slice(0, -1)},"view":${seen}}` : "null"}}`;
    }
    return Object.keys(push).length > 1 ? Object.assign(push, { [AS_JSON]: json }) : null;
  };
  const leave = (): void => {
    if (running.connections.delete(connection)) void running.tend();
  };

  running.connections.add(connection);
  // A generator that waits at a `yield` would never reach its `finally`.
  signal?.addEventListener("abort", leave);
  try {
    await running.tend();
    for await (const _ of wakeUps((wake) => running.onChange(wake), signal)) {
      if (running.gone) throw noSuchTable();
      if (running.table.room.banned.includes(connection.userId))
        throw new TRPCError({ code: "FORBIDDEN", message: "removed" });
      let push = nextPush();
      if (push) yield push;
      // Held until the next move, every push would live long enough to need a full collection.
      push = null;
    }
  } finally {
    leave();
  }
}
