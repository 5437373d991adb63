import type { Refusal } from "@nightkeeper/engine/core";
import { queryClient, rpcAsCookie } from "@/network/rpc";
import {
  browserAccount,
  type KnownAccount,
  pageSession,
  setBrowserAccount,
  setPageSession,
} from "@/network/session";
import { signIn, signOut } from "@/network/sign-in";
import type { CompanionRecord } from "../companion/record";
import { bringTablesBack, forgetDevice, forgetNotices, putTablesAway } from "./forget-device";

let channel: BroadcastChannel | undefined;

/** Carries word of a sign-in or a sign-out to this browser's other tabs. */
export function otherTabs(): BroadcastChannel {
  channel ??= new BroadcastChannel("session");
  return channel;
}

let last: Promise<unknown> = Promise.resolve();

/** One at a time, or an answer about the old cookie could arrive after the new one. */
function inTurn<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
  const outcome = last.then(work);
  last = outcome.catch(() => {});
  return outcome;
}

/** A table that was opened after the sign-out belongs to whoever comes next. */
const isTableOf =
  ({ endedAt = Number.POSITIVE_INFINITY }: KnownAccount) =>
  ({ table }: CompanionRecord): boolean =>
    table.createdAt < endedAt;

async function giveBrowserTo(next: KnownAccount | null): Promise<void> {
  const former = browserAccount();
  if (former && !former.wasGuest && former.id !== next?.id) await forgetDevice(former.id, isTableOf(former));
  setBrowserAccount(next);
  if (next) await bringTablesBack(next.id);
  const { account, signedOut } = pageSession();
  setPageSession({ account: next, signedOut: null, asking: false });
  if (signedOut && account?.id === next?.id) void queryClient.invalidateQueries();
}

/** Drafts and the table on screen stay, so that the account can sign in again and carry on. */
async function noteEnded(known: KnownAccount): Promise<void> {
  const account = { endedAt: Date.now(), ...known };
  setBrowserAccount(account);
  // The account page has a way in of its own.
  const asking = pageSession().signedOut ? pageSession().asking : !location.pathname.startsWith("/account");
  setPageSession({ account, signedOut: "ended", asking });
  // Only the tab in view knows which table is being played.
  if (document.hidden || account.wasGuest) return;
  const onScreen = new URLSearchParams(location.search).get("table");
  await putTablesAway(account.id, (record) => isTableOf(account)(record) && record.table.id !== onScreen);
}

async function followCookie(signedInHere: boolean): Promise<void> {
  const seen = await rpcAsCookie.account.session.query();
  const [page, browser] = [pageSession().account, browserAccount()];
  const present =
    seen.state === "account" ? { id: seen.id, name: seen.name, hasPassword: seen.hasPassword } : null;
  if (page && page.id !== browser?.id && page.id !== present?.id && !signedInHere)
    return setPageSession({ signedOut: "left", asking: true });
  if (present || seen.state === "guest") return giveBrowserTo(present);
  if (browser) return noteEnded(browser);
  if (seen.state === "ended")
    await noteEnded({ id: seen.id, name: "", hasPassword: seen.hasPassword, wasGuest: seen.wasGuest });
}

/** Asks the server who is signed in, and brings this page and this browser into line. */
export const checkSession = (): Promise<void> => inTurn(() => followCookie(false));

/** For after a change that did not go through `enter`, such as a new name. */
export async function shareSession(): Promise<void> {
  // The change is made, and the next check will find it.
  await checkSession().catch(() => {});
  otherTabs().postMessage(null);
}

/** Signs in. What another account had in this browser leaves it, and what waited for this one comes back. */
export function enter(provider: string, fields: Record<string, string>): Promise<Refusal | null> {
  return inTurn(async () => {
    const refusal = await signIn(provider, fields);
    if (refusal) return refusal;
    await followCookie(true);
    otherTabs().postMessage(null);
    return null;
  });
}

/** Signs out, and leaves nothing of the account for the next person at this browser. */
export function leave(): Promise<void> {
  return inTurn(async () => {
    await forgetNotices();
    await signOut();
    await giveBrowserTo(null);
    otherTabs().postMessage(null);
  });
}
