import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { isTRPCClientError } from "@trpc/client";
import { useEffect, useState } from "react";
import { Refused } from "./refused";
import { queryClient } from "./rpc";
import { pageSession, setPageSession, usePageSession } from "./session";

export interface RequestState {
  pending: boolean;
  refusal: Refusal | null;
  refuse(refusal: Refusal | null): void;
  /** Runs `work`. A refusal or a failure is kept to be shown; anything else goes to `then`. */
  run<Outcome>(
    work: () => Promise<Outcome>,
    then?: (outcome: Exclude<Outcome, Refusal>) => unknown,
  ): Promise<void>;
}

/** Why a call to the server failed, as a screen can say it. */
export function refusalFor(error: unknown): Refusal {
  if (!isTRPCClientError(error)) return refuse("unreachable");
  if (error.cause instanceof Refused) return error.cause.refusal;
  switch (error.data?.code) {
    case undefined:
      return refuse("unreachable");
    case "TOO_MANY_REQUESTS":
      // These limits are counted by the minute.
      return refuse("tooFast", { seconds: 60 });
    case "INTERNAL_SERVER_ERROR":
      return refuse("serverFailed");
    default:
      return refuse("malformed");
  }
}

function withWaitStated(refusal: Refusal): Refusal {
  const seconds = refusal.refused === "tooFast" && refusal.figures?.seconds;
  return seconds ? refuse("tooManyTries", { minutes: Math.ceil(seconds / 60) }) : refusal;
}

/**
 * The one way that a screen asks something of the server. With no answer, the refusal is `unreachable`.
 * Whatever the call changes, the page's queries are asked again.
 */
export function useRequest(onRefused?: (refusal: Refusal) => void): RequestState {
  const [pending, setPending] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const { signedOut } = usePageSession();
  useEffect(() => {
    if (!signedOut) setRefusal((shown) => (shown?.refused === "signedOut" ? null : shown));
  }, [signedOut]);
  return {
    pending,
    refusal,
    refuse: setRefusal,
    async run(work, then) {
      if (pending) return;
      setPending(true);
      const outcome = await work().catch(refusalFor);
      setRefusal(isRefusal(outcome) ? withWaitStated(outcome) : null);
      if (isRefusal(outcome)) {
        onRefused?.(outcome);
        if (outcome.refused === "signedOut" && pageSession().signedOut) setPageSession({ asking: true });
      } else {
        // TypeScript does not narrow a type parameter to its `Exclude`.
        await then?.(outcome as Parameters<NonNullable<typeof then>>[0]);
        void queryClient.invalidateQueries();
      }
      setPending(false);
    },
  };
}
