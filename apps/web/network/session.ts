import { useSyncExternalStore } from "react";
import { Preference } from "@/storage/preference";

/** An account as a browser remembers it. The name is empty if it had been signed out before it was seen. */
export interface KnownAccount {
  id: string;
  name: string;
  hasPassword: boolean;
  /** The browser was a guest, who joined this user elsewhere. What it holds was never the account's to clear. */
  wasGuest?: boolean;
  /** When this browser learnt that it had been signed out. */
  endedAt?: number;
}

export interface PageSession {
  /** Whom this page acts for, whatever other tabs do to the cookie. Null for a guest or a visitor. */
  account: KnownAccount | null;
  /** `ended`: the account's things are still in this browser. `left`: another tab has cleared them away. */
  signedOut: "ended" | "left" | null;
  /** Whether the way to sign in again is on show. */
  asking: boolean;
}

/** Made afresh for each use, since another tab may have changed it. */
const stored = (): Preference<{ account: KnownAccount | null }> =>
  new Preference<{ account: KnownAccount | null }>("account", { account: null });

/** The account whose tables, drafts and names this browser holds. */
export const browserAccount = (): KnownAccount | null => stored().get().account;

export function setBrowserAccount(account: KnownAccount | null): void {
  if (account) stored().set({ account });
  else stored().forget();
}

const ON_SERVER: PageSession = { account: null, signedOut: null, asking: false };

let session = typeof window === "undefined" ? ON_SERVER : { ...ON_SERVER, account: browserAccount() };
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const pageSession = (): PageSession => session;

export function setPageSession(change: Partial<PageSession>): void {
  session = { ...session, ...change };
  for (const listener of listeners) listener();
}

export const usePageSession = (): PageSession =>
  useSyncExternalStore(subscribe, pageSession, () => ON_SERVER);

/** Never resolves if someone else comes next, as the page is then loaded afresh. */
export function whenSignedIn(): Promise<void> {
  const id = session.account?.id;
  return new Promise((resolve) => {
    const look = (): void => {
      if (session.signedOut || session.account?.id !== id) return;
      stop();
      resolve();
    };
    const stop = subscribe(look);
    look();
  });
}

let check = async (): Promise<void> => {};

/** Asks the server who is signed in, and brings this page and this browser into line. */
export const recheckSession = (): Promise<void> => check();

/** The check clears tables away, so the account's screens provide it. */
export function provideSessionCheck(provided: () => Promise<void>): void {
  check = provided;
}
