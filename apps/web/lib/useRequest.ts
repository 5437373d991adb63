import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { isTRPCClientError } from "@trpc/client";
import { useState } from "react";
import { queryClient } from "./rpc";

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

function refusalFor(error: unknown): Refusal {
  const code = isTRPCClientError(error) ? error.data?.code : undefined;
  return refuse(
    code === undefined
      ? "unreachable"
      : code === "TOO_MANY_REQUESTS"
        ? "tooFast"
        : code === "INTERNAL_SERVER_ERROR"
          ? "serverFailed"
          : "malformed",
  );
}

/** A form's call to the server. Whatever it changes, the page's queries are asked again. */
export function useRequest(): Request {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  return {
    busy,
    refusal,
    refuse: setRefusal,
    async run(work, then) {
      if (busy) return;
      setBusy(true);
      const outcome = await work().catch(refusalFor);
      setRefusal(isRefusal(outcome) ? outcome : null);
      if (!isRefusal(outcome)) {
        await then?.(outcome as Parameters<NonNullable<typeof then>>[0]);
        void queryClient.invalidateQueries();
      }
      setBusy(false);
    },
  };
}
