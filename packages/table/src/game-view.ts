import type { Seat, Viewer } from "@nightkeeper/engine/core";
import { channelsOf, mayTalk } from "./chat";
import { actingHost, hasHolder, seatsWhere } from "./people";
import type { Connection, Room } from "./room";
import { type LiveTable, promptsOf } from "./table";

export interface GameView<View = unknown> {
  view: View;
  /** This viewer's own. */
  prompts: { id: string; actor: Seat | "facilitator"; optional: boolean }[];
  asked: Seat[];
  /** A secret window is staying open for this viewer. */
  awaited?: true;
  /** By the server's clock. */
  endsAt: number | null;
  mayTalk: boolean;
  /** The private chats that this viewer reads, where there are any. */
  channels?: ReturnType<typeof channelsOf>;
}

/** A shared screen holds no seat, even in the browser of someone who does. */
export const seatsOf = (room: Room, { userId, screen }: Connection): Seat[] =>
  screen ? [] : seatsWhere(room, (member) => member.userId === userId && hasHolder(room, member));

/** Whose secrets a connection may know. */
export function viewerOf(room: Room, connection: Connection): Viewer {
  return seatsOf(room, connection)[0] ?? (connection.screen ? "screen" : "spectator");
}

/** Whose turn it is and until when: all of a game's part but the rules' own view. */
export function viewGame(table: LiveTable, connection: Connection): Omit<GameView, "view"> | null {
  const { room, state, clock } = table;
  if (state === null) return null;
  const viewer = viewerOf(room, connection);
  const deadlines = Object.values(clock.deadlines);
  const channels = channelsOf(table, viewer);
  const prompts: GameView["prompts"] = [];
  for (const { id, actor, optional = false } of promptsOf(table)) {
    if (actor === "clock") continue;
    const member = actor === "facilitator" ? undefined : room.members[actor];
    const own = member
      ? member.userId === connection.userId && !member.standIn && !connection.screen
      : actingHost(room) === connection.userId;
    if (own) prompts.push({ id, actor, optional });
  }
  return {
    prompts,
    asked: clock.asked,
    ...(prompts.some(({ actor }) => clock.awaited.some((seat) => seat === actor)) && { awaited: true }),
    endsAt: deadlines.length > 0 ? Math.min(...deadlines) : null,
    mayTalk: typeof viewer === "number" && mayTalk(table, viewer),
    ...(channels.length > 0 && { channels }),
  };
}
