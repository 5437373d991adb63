import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { useRef, useState } from "react";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { sendRequest } from "./send-request";

export interface Requests<Move> {
  /** Resolves to whether the facilitator's device made the move. If not, `refusal` says why. */
  play(move: Move): Promise<boolean>;
  pending: "sending" | "inDoubt" | null;
  refusal: Refusal | null;
  setRefusal(refusal: Refusal | null): void;
}

/** A phone's entries, one at a time. */
export function useRequests<Move>(code: string, connected: boolean): Requests<Move> {
  const [pending, setPending] = useState<Requests<Move>["pending"]>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const busy = useRef(false);
  const play = async (move: Move): Promise<boolean> => {
    if (busy.current) return false;
    busy.current = true;
    setRefusal(null);
    setPending("sending");
    const refused = connected
      ? await sendRequest(code, move, () => setPending("inDoubt"))
      : refuse("didNotArrive");
    guardAgainstDoubleTap();
    busy.current = false;
    setPending(null);
    setRefusal(refused);
    return refused === null;
  };
  return { play, pending, refusal, setRefusal };
}
