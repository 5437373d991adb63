import type { ChatLine, Command, GameView, Push, RoomView } from "@nightkeeper/api";
import { type GameEvent, type Refusal, refuse, type Seat } from "@nightkeeper/engine/core";
import { isTRPCClientError } from "@trpc/client";
import { startTransition, useRef, useState } from "react";
import { newId } from "@/lib/ids";
import { isMissing } from "@/lib/rpc";
import { enterAsGuest } from "@/lib/sign-in";
import { guardAgainstDoubleTap } from "@/lib/tap-guard";
import type { Socket } from "@/lib/useSocket";
import { useSocket } from "@/lib/useSocket";
import { useSpeaks } from "./useSpeaks";

export interface Live<View = unknown, Move = unknown, Event = GameEvent> {
  room: RoomView;
  chat: ChatLine[];
  game: GameView<View> | null;
  /** All that this viewer may know has happened. */
  events: Event[];
  access: { table: string; code?: string };
  connected: boolean;
  /** The server is there, but cannot store the table's next step. */
  stalled: boolean;
  /** Whether this device narrates. */
  speaks: boolean;
  refusal: Refusal | null;
  setRefusal(refusal: Refusal | null): void;
  nameOf(seat: Seat): string;
  /** Until the next deadline, by the server's clock. */
  leftMs(): number;
  /** Each resolves to whether the server stored it. A move answers the first prompt unless told which. */
  play(move: Move, prompt?: string): Promise<boolean>;
  command(command: Command): Promise<boolean>;
}

export type Playing<View, Move, Event> = Live<View, Move, Event> & { game: GameView<View> };

type Seen = Pick<Live, "room" | "chat" | "game" | "events" | "stalled">;
export type Shut = "missing" | "removed" | "tableFull" | "offline";

const RESEND_MS = 1000;
const PATIENCE_MS = 15_000;
const wait = (ms: number): Promise<undefined> =>
  new Promise((resolve) => setTimeout(() => resolve(undefined), ms));

/** A live table as the server tells it. Undefined until the first word of it. */
export function useLiveTable(access: Live["access"], screen: boolean): Live | Shut | undefined {
  const [tab] = useState(newId);
  const [seen, setSeen] = useState<Seen>();
  const [shut, setShut] = useState<Shut>();
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  // A push may come while the first is still being drawn, and must build on it and not on `seen`.
  const latest = useRef<Seen>(undefined);
  const clockAhead = useRef(0);
  const speaks = useSpeaks(seen?.room.you.speaks);

  const { connected, socket, reconnect } = useSocket((client) =>
    client.live.watch.subscribe(
      { ...access, tab, screen },
      {
        onData(push) {
          const { now, first, events = [], ...parts } = push as Push;
          // Every message took some time to come, so the smallest gap is the truest.
          clockAhead.current = first ? Date.now() - now : Math.min(clockAhead.current, Date.now() - now);
          // The first push has every part. Drawing it all is slow on a phone, and a transition does it in slices.
          latest.current = {
            ...latest.current,
            ...(first && { stalled: false }),
            ...parts,
            events: first ? events : [...(latest.current?.events ?? []), ...events],
          } as Seen;
          if (!first) setSeen(latest.current);
          else startTransition(() => setSeen(latest.current));
        },
        onError(error) {
          if (isMissing(error)) setShut("missing");
          else if (error.data?.code === "FORBIDDEN")
            setShut(error.message === "removed" ? "removed" : "tableFull");
          else if (error.data?.code === "UNAUTHORIZED")
            void enterAsGuest()
              .catch(() => wait(RESEND_MS))
              .then(reconnect);
          else void wait(RESEND_MS).then(reconnect);
        },
      },
    ),
  );

  /** A request whose answer was lost is sent again. The server knows a repeat by its id. */
  const send = async (request: (client: Socket) => Promise<Refusal | null>): Promise<boolean> => {
    setRefusal(null);
    let outcome: Refusal | null | undefined;
    for (
      const until = Date.now() + PATIENCE_MS;
      outcome === undefined && socket.current && Date.now() < until;
    ) {
      const answer = request(socket.current).catch((error) =>
        isTRPCClientError(error) && error.data ? refuse("malformed") : wait(RESEND_MS),
      );
      outcome = await Promise.race([answer, wait(PATIENCE_MS)]);
    }
    setRefusal(outcome === undefined ? refuse("unreachable") : outcome);
    return outcome === null;
  };

  if (shut || !seen) return shut ?? (connected ? undefined : "offline");
  return {
    ...seen,
    ...{ access, connected, speaks, refusal, setRefusal },
    nameOf: (seat) => seen.room.members[seat]?.name || `#${seat + 1}`,
    leftMs: () => (seen.game?.endsAt ?? 0) + clockAhead.current - Date.now(),
    play(move, prompt = seen.game?.prompts[0]?.id ?? "none") {
      guardAgainstDoubleTap();
      const input = { table: access.table, id: newId(), prompt, move };
      return send((client) => client.live.move.mutate(input));
    },
    command: (command) => send((client) => client.live.command.mutate({ ...access, command })),
  };
}
