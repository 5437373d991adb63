import type { Refusal } from "@nightkeeper/engine/core";
import { useEffect, useRef, useState } from "react";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { topSheet } from "@/ui/top-sheet";
import { useNotice } from "@/ui/useNotice";
import { Outbox } from "./outbox";
import { kindOf, type Submission, type SubmissionKind } from "./submissions";

/** What became of a submission that its sender had to wait for, or has turned away from. */
export interface Delivery {
  kind: SubmissionKind;
  refusal: Refusal | null;
}

export interface Sending {
  outbox: Outbox;
  submit(submission: Submission): Promise<boolean>;
  sending: SubmissionKind | null;
  delivery: Delivery | null;
  refusal: Refusal | null;
  setRefusal(refusal: Refusal | null): void;
}

/** An answer that comes sooner needs no word about sending, and costs no drawing. */
const SLOW_MS = 400;
const SENT_SHOWS_MS = 2500;
const REFUSAL_SHOWS_MS = 8000;
/** Their cause passes by itself, and the table does not show when. */
const PASSING = ["tooFast", "storageDown", "serverFailed", "unreachable", "notNow"];

/** An outbox, with what there is to say about it. */
export function useOutbox(key: string): Sending {
  const [sending, setSending] = useState<SubmissionKind | null>(null);
  const [refusal, setRefusal] = useNotice<Refusal>(({ refused }) =>
    PASSING.includes(refused) ? REFUSAL_SHOWS_MS : null,
  );
  const [delivery, setDelivery] = useNotice<Delivery>((shown) =>
    shown.refusal ? REFUSAL_SHOWS_MS : SENT_SHOWS_MS,
  );
  const [askedIn] = useState(() => new WeakMap<Submission, Element | null>());
  const wait = useRef<{ timer?: ReturnType<typeof setTimeout>; slow?: boolean }>({});

  const [{ outbox, onWaiting }] = useState(() => {
    const onWaiting = (oldest: Submission | undefined): void => {
      const show = (): void => {
        wait.current.slow = true;
        setSending(outbox.waiting[0] ? kindOf(outbox.waiting[0]) : null);
      };
      if (!oldest) {
        clearTimeout(wait.current.timer);
        wait.current = {};
        setSending(null);
      } else if (wait.current.slow) show();
      else wait.current.timer ??= setTimeout(show, SLOW_MS);
    };
    const onAnswer = (submission: Submission, outcome: Refusal | null): void => {
      const kind = kindOf(submission);
      const sheet = topSheet();
      // Someone who has waited may be about to tap again, just as the next turn appears.
      if (wait.current.slow && kind === "move") guardAgainstDoubleTap();
      if (!outcome) {
        // A refusal from earlier in the queue matters more.
        if (wait.current.slow) setDelivery((shown) => (shown?.refusal ? shown : { kind, refusal: null }));
      } else if (outcome.refused === "notNow" && "move" in submission && submission.mayMiss) return;
      else if (outcome.refused === "notNow" || (sheet && sheet !== askedIn.get(submission)))
        setDelivery({ kind, refusal: outcome });
      else setRefusal(outcome);
    };
    const outbox: Outbox = new Outbox(key, { onWaiting, onAnswer });
    return { outbox, onWaiting };
  });
  // A reload may have left some.
  useEffect(() => onWaiting(outbox.waiting[0]), [outbox, onWaiting]);

  return {
    ...{ outbox, sending, delivery, refusal, setRefusal },
    submit(submission) {
      setRefusal(null);
      setDelivery(null);
      askedIn.set(submission, topSheet());
      return outbox.add(submission);
    },
  };
}
