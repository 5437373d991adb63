import type { PlayInput } from "@nightkeeper/api";
import { isRefusal, type Refusal } from "@nightkeeper/engine/core";
import { useEffect } from "react";
import { queryClient, rpc } from "@/network/rpc";
import { refusalFor } from "@/network/useRequest";
import { Preference, usePreference } from "@/storage/preference";
import { keepTrying } from "../companion/sync";

export interface UnsentPlay {
  play: PlayInput;
  /** Why the server will not take it as it is. It stays until it is mended or dropped. */
  refusal?: Refusal;
  /** It waits for this account to sign in again, and until then is neither shown nor sent. */
  setAsideFor?: string | undefined;
}

/** Logged plays stay on the device until the server has them. Stored by users' browsers, so its format only ever grows. */
const unsent = new Preference<{ plays: UnsentPlay[] }>("unsent-plays", { plays: [] });

const change = (how: (plays: UnsentPlay[]) => UnsentPlay[]): void =>
  unsent.set({ plays: how(unsent.get().plays) });

export const dropUnsent = (id: string): void => change((plays) => plays.filter(({ play }) => play.id !== id));

/** These pass, and the play is tried again. */
const PASSING = ["unreachable", "serverFailed", "tooFast", "signedOut"];

type Sent = Refusal | "sent" | "kept";

const onTheirWay = new Map<string, Promise<Sent>>();

/**
 * Resolves to why it was refused, or to "kept" if it is still to be sent.
 * A play's versions go one at a time, and one that has been replaced not at all, so that the last one stands.
 */
function send(play: PlayInput): Promise<Sent> {
  const isLatest = (): boolean =>
    unsent.get().plays.some((each) => JSON.stringify(each.play) === JSON.stringify(play));
  const sent = Promise.resolve(onTheirWay.get(play.id)).then((): Promise<Sent> | Sent =>
    isLatest() ? sendNow(play) : "sent",
  );
  onTheirWay.set(play.id, sent);
  return sent;
}

async function sendNow(play: PlayInput): Promise<Sent> {
  const outcome = await rpc.plays.log.mutate(play).catch(refusalFor);
  if (isRefusal(outcome)) return PASSING.includes(outcome.refused) ? "kept" : outcome;
  // It may have been changed while it was on its way.
  change((plays) => plays.filter((each) => JSON.stringify(each.play) !== JSON.stringify(play)));
  void queryClient.invalidateQueries();
  return "sent";
}

const markRefused = (id: string, refusal: Refusal): void =>
  change((plays) => plays.map((each) => (each.play.id === id ? { ...each, refusal } : each)));

/** A play that is refused at once goes back to its form, unless it was waiting here already. */
export async function logPlay(play: PlayInput): Promise<Sent> {
  const wasWaiting = unsent.get().plays.some((each) => each.play.id === play.id);
  dropUnsent(play.id);
  change((plays) => [...plays, { play }]);
  const outcome = await send(play);
  if (isRefusal(outcome) && wasWaiting) markRefused(play.id, outcome);
  else if (isRefusal(outcome)) dropUnsent(play.id);
  return outcome;
}

let sending: Promise<void> | undefined;

async function sendEach(): Promise<void> {
  for (const { play, refusal, setAsideFor } of unsent.get().plays) {
    if (refusal || setAsideFor) continue;
    const outcome = await send(play);
    if (outcome === "kept") return;
    if (isRefusal(outcome)) markRefused(play.id, outcome);
  }
}

export function sendUnsentPlays(): Promise<void> {
  sending ??= sendEach().finally(() => {
    sending = undefined;
  });
  return sending;
}

/** Lists what is waiting, and keeps trying to send it. */
export function useUnsentPlays(): UnsentPlay[] {
  useEffect(() => keepTrying(sendUnsentPlays), []);
  return usePreference(unsent).plays.filter(({ setAsideFor }) => !setAsideFor);
}

export const setPlaysAside = (accountId: string): void =>
  change((plays) => plays.map((each) => ({ ...each, setAsideFor: each.setAsideFor ?? accountId })));

export const bringPlaysBack = (accountId: string): void =>
  change((plays) =>
    plays.map((each) => (each.setAsideFor === accountId ? { ...each, setAsideFor: undefined } : each)),
  );

export const discardPlaysOf = (accountId: string): void =>
  change((plays) => plays.filter(({ setAsideFor }) => setAsideFor !== accountId));
