import type { ChatLine, Command, GameView, Push, RoomView } from "@nightkeeper/api";
import { type GameTypes, type Refusal, refuse, type Seat, seatLabel } from "@nightkeeper/engine/core";
import type { DigitalId, ModuleTypes } from "@nightkeeper/engine/registry";
import { isTRPCClientError } from "@trpc/client";
import { type ComponentType, type ReactNode, startTransition, useEffect, useRef, useState } from "react";
import { newId } from "@/network/ids";
import { isMissing } from "@/network/rpc";
import { enterAsGuest } from "@/network/sign-in";
import { type Socket, useSocket } from "@/network/useSocket";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { answerFor } from "../offline/find-tab";
import type { Link } from "./outbox";
import type { Submission, SubmissionKind } from "./submissions";
import { keepUnread, markRead } from "./unread";
import { type Delivery, useOutbox } from "./useOutbox";
import { useSpeaks } from "./useSpeaks";

export interface FrameProps {
  status: ReactNode;
  /** The game's own buttons for the header. */
  actions?: ReactNode;
  children: ReactNode;
}

export interface Live<T extends GameTypes = GameTypes> {
  room: RoomView<T["options"]>;
  chat: ChatLine[];
  game: GameView<T["view"]> | null;
  /** All that this viewer may know has happened. */
  events: T["event"][];
  /** How many of the events this device was not there for. They are shown, and not staged. */
  missed: number;
  /** Set for a match that runs in this page and at no table, as a replay does. It has a frame of its own. */
  local?: { Frame: ComponentType<FrameProps>; hint?(): Promise<unknown> };
  /** The game's latest change came as it happened, and not with a new connection. */
  witnessed: boolean;
  access: { table: string; code?: string };
  connected: boolean;
  /** The server is there, but cannot store the table's next step. */
  stalled: boolean;
  /** Whether this device narrates. */
  speaks: boolean;
  /** What has been waiting for the server for long enough to notice. */
  sending: SubmissionKind | null;
  /** An outcome that belongs beside no control. `SendState` shows it. */
  delivery: Delivery | null;
  /** Why the last thing asked here was not done. It goes when the table moves on, or its reader does. */
  refusal: Refusal | null;
  setRefusal(refusal: Refusal | null): void;
  nameOf(seat: Seat): string;
  /** Until the next deadline, by the server's clock. */
  leftMs(): number;
  /** Each resolves to whether the server stored it, however long that takes to learn. A move answers the first prompt unless told which. */
  play(move: T["move"], prompt?: string): Promise<boolean>;
  command(command: Command): Promise<boolean>;
  /** Plays a move that loses its player little if the table has just gone on, so that no error lies over what comes next. */
  playIfInTime(move: T["move"]): void;
}

export type Playing<T extends GameTypes> = Live<T> & { game: GameView<T["view"]> };

type Seen<T extends GameTypes = GameTypes> = Pick<
  Live<T>,
  "room" | "chat" | "game" | "events" | "missed" | "witnessed" | "stalled"
>;
export type Shut = "missing" | "removed" | "tableFull" | "offline";

/** A refusal is about the table as it stood: its stage and rules, who sat at it, and what it asked of this viewer. */
const situationOf = ({ room, game }: Seen): string =>
  JSON.stringify([
    room.stage,
    room.you.host,
    room.cannotSit,
    room.options,
    room.members.map(({ name }) => name),
    game?.prompts.map(({ id }) => id),
  ]);

/** Rejects if the server has not answered. */
function send(client: Socket, access: Live["access"], submission: Submission): Promise<Refusal | null> {
  const { id } = submission;
  const answer =
    "move" in submission
      ? client.live.move.mutate({ table: access.table, id, prompt: submission.prompt, move: submission.move })
      : client.live.command.mutate({ ...access, command: submission.command });
  return answer.catch((error) => {
    if (!isTRPCClientError(error) || !error.data) throw error;
    return refuse(error.data.code === "BAD_REQUEST" ? "malformed" : "serverFailed");
  });
}

/** A live table as the server tells it. Undefined until the first word of it, and missing if it is another module's. */
export function useLiveTable<Id extends DigitalId>(
  module: Id,
  access: Live["access"],
  screen: boolean,
): Live<ModuleTypes[Id]> | Shut | undefined {
  type T = ModuleTypes[Id];
  const [tab] = useState(newId);
  const [seen, setSeen] = useState<Seen<T>>();
  const [shut, setShut] = useState<Shut>();
  const { outbox, submit, ...sendState } = useOutbox(
    `nightkeeper.unsent.${access.table}${screen ? ".screen" : ""}`,
  );
  // A push may come while the first is still being drawn, and must build on it and not on `seen`.
  const latest = useRef<Seen<T>>(undefined);
  const clockAhead = useRef(0);
  const speaks = useSpeaks(seen?.room.you.speaks);

  useEffect(() => (screen ? undefined : answerFor(access.table)), [access.table, screen]);

  const receive = ({ now, first, events = [], seenEvents, ...parts }: Push<T>): Seen<T> => {
    // Every message took some time to come, so the smallest gap is the truest.
    clockAhead.current = first ? Date.now() - now : Math.min(clockAhead.current, Date.now() - now);
    const before = latest.current;
    if (seenEvents !== undefined) keepUnread(access.table, seenEvents);
    // The first push has every part.
    const after = {
      ...before,
      ...(first && { stalled: false }),
      ...parts,
      ...(first ? { missed: events.length, witnessed: false } : parts.game && { witnessed: true }),
      events: first ? events : [...(before?.events ?? []), ...events],
    } as Seen<T>;
    latest.current = after;
    if (before && situationOf(before) !== situationOf(after)) sendState.setRefusal(null);
    if (!first) setSeen(after);
    // Drawing it all is slow on a phone, and a transition does it in slices.
    else
      startTransition(() => {
        setSeen(latest.current);
        setShut(undefined);
      });
    return after;
  };
  const turnAway = (why: Shut): void => {
    outbox.abandon();
    setShut(why);
  };

  const { connected, reconnect } = useSocket((client) => {
    let link: Link | undefined;
    const watching = client.live.watch.subscribe(
      { ...access, tab, screen, hidden: document.hidden },
      {
        onData(push) {
          // Here JSON gets its module's types. Another module's table never leaves this hook.
          const table = receive(push as Push<T>);
          link ??= { table: () => latest.current ?? table, send: (each) => send(client, access, each) };
          outbox.use(link);
        },
        onError(error) {
          if (isMissing(error)) turnAway("missing");
          else if (error.data?.code === "FORBIDDEN")
            turnAway(error.message === "removed" ? "removed" : "tableFull");
          else if (error.data?.code === "UNAUTHORIZED") void enterAsGuest().then(reconnect, reconnect);
        },
      },
    );
    // Notices are for those who are not looking.
    const lookAway = (): void => {
      if (document.hidden) client.live.lookAway.mutate({ ...access, tab }).catch(() => {});
    };
    document.addEventListener("visibilitychange", lookAway);
    return {
      unsubscribe() {
        document.removeEventListener("visibilitychange", lookAway);
        outbox.use(null);
        watching.unsubscribe();
      },
    };
  });

  if (shut || !seen) return shut ?? (connected ? undefined : "offline");
  if (seen.room.module !== module) return "missing";
  const play = (
    move: T["move"],
    prompt = seen.game?.prompts[0]?.id ?? "none",
    mayMiss = false,
  ): Promise<boolean> => {
    guardAgainstDoubleTap();
    markRead(access.table);
    const optional = seen.game?.prompts.find(({ id }) => id === prompt)?.optional ?? false;
    return submit({ id: newId(), move, prompt, optional, mayMiss });
  };
  return {
    ...seen,
    ...sendState,
    ...{ access, connected, speaks },
    nameOf: (seat) => seen.room.members[seat]?.name || seatLabel(seat),
    leftMs: () => (seen.game?.endsAt ?? 0) + clockAhead.current - Date.now(),
    play,
    playIfInTime: (move) => void play(move, undefined, true),
    command: (command) => submit({ id: newId(), command, at: Date.now(), stage: seen.room.stage }),
  };
}
