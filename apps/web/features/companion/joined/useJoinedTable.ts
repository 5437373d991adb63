import type { Broadcast, JoinedTable } from "@nightkeeper/api";
import { useEffect, useState } from "react";
import { isMissing } from "@/network/rpc";
import { useSocket } from "@/network/useSocket";

/** The facilitator's device repeats its broadcast every 10 seconds. */
const SILENCE_MS = 25_000;

export interface Heard {
  broadcast: Broadcast | null;
  /** When it was made, by this device's clock. */
  at: number;
}

interface Watched {
  /** Undefined until it has come, and null when no table has this code. */
  table: JoinedTable | null | undefined;
  /** Null while the facilitator's device is silent, or this one is cut off. */
  heard: Heard | null;
  /** The table's latest change came as it happened, and not with a new connection. */
  witnessed: boolean;
  connected: boolean;
  hostSilent: boolean;
}

export function useJoinedTable(code: string, screen: boolean): Watched {
  const [table, setTable] = useState<JoinedTable | null>();
  const [heard, setHeard] = useState<Heard | null>(null);
  const [silentAfter, setSilentAfter] = useState<Heard>();
  const [witnessed, setWitnessed] = useState(false);
  const { connected } = useSocket((socket) => {
    let tables = 0;
    return socket.companion.watch.subscribe(
      { code, screen },
      {
        onData(push) {
          // tRPC takes a field of unknown type for an optional one.
          if (push.table) setTable(push.table as JoinedTable);
          if (push.table) setWitnessed(tables++ > 0);
          if (push.heard) setHeard({ broadcast: push.heard.broadcast, at: Date.now() - push.heard.ageMs });
        },
        onError: (error) => isMissing(error) && setTable(null),
      },
    );
  });
  useEffect(() => {
    if (!heard) return;
    const timer = setTimeout(setSilentAfter, heard.at + SILENCE_MS - Date.now(), heard);
    return () => clearTimeout(timer);
  }, [heard]);
  const hostSilent = heard === silentAfter;
  return { table, witnessed, heard: connected && !hostSilent ? heard : null, connected, hostSilent };
}
