import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { isTRPCClientError } from "@trpc/client";
import { useEffect, useState } from "react";
import { Refused } from "./refused";
import { queryClient } from "./rpc";
import { pageSession, setPageSession, usePageSession } from "./session";

export interface Request {
  busy: boolean;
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

/** A form's call to the server. Whatever it changes, the page's queries are asked again. */
export function useRequest(): Request {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const { signedOut } = usePageSession();
  useEffect(() => {
    if (!signedOut) setRefusal((shown) => (shown?.refused === "signedOut" ? null : shown));
  }, [signedOut]);
  return {
    busy,
    refusal,
    refuse: setRefusal,
    async run(work, then) {
      if (busy) return;
      setBusy(true);
      const outcome = await work().catch(refusalFor);
      setRefusal(isRefusal(outcome) ? withWaitStated(outcome) : null);
      if (isRefusal(outcome)) {
        if (outcome.refused === "signedOut" && pageSession().signedOut) setPageSession({ asking: true });
      } else {
        await then?.(outcome as Parameters<NonNullable<typeof then>>[0]);
        void queryClient.invalidateQueries();
      }
      setBusy(false);
    },
  };
}
