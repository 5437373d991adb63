import type { AppRouter } from "@nightkeeper/api";
import { refuse } from "@nightkeeper/engine/core";
import { QueryClient } from "@tanstack/react-query";
import { createTRPCClient, httpLink, isTRPCClientError } from "@trpc/client";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";
import { Refused } from "./refused";
import { pageSession, recheckSession, whenSignedIn } from "./session";
import { SESSION_HEADERS } from "./session-headers";
import { identifyVisitor } from "./sign-in";

/** Wi-Fi that has dropped often swallows a request instead of failing it. */
const PATIENCE_MS = 10_000;

/** These may have to go through a whole history first. */
const WHOLE_HISTORIES =
  /\/(history\.(import|previewImport|undoImport|export|exportBgStats|enter|correct|dropCorrection|remove|leaderboards)|plays\.edit|games\.merge|regulars\.(claim|unlink|rename|merge|unmerge)|account\.(data|delete))\b/;

function send(url: RequestInfo | URL, init?: RequestInit, accountId?: string): Promise<Response> {
  const headers = new Headers(init?.headers);
  if (accountId) headers.set(SESSION_HEADERS.account, accountId);
  return fetch(url, {
    ...init,
    headers,
    signal: AbortSignal.timeout(WHOLE_HISTORIES.test(String(url)) ? PATIENCE_MS * 18 : PATIENCE_MS),
  });
}

/**
 * A visitor becomes a guest the first time that something needs an identity. For someone who was signed
 * out, a query waits until they are back, and a change is refused, so that it is theirs to send again.
 */
async function fetchAsSomeone(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const askedAs = pageSession().account?.id;
  const response = await send(url, init, askedAs);
  const ended = response.headers.has(SESSION_HEADERS.signedOut);
  // A match is not found by someone who is signed out, though it is theirs.
  if (response.status !== 401 && !(ended && response.status === 404)) {
    if (ended && !pageSession().signedOut) recheckSession().catch(() => {});
    return response;
  }
  await (ended ? recheckSession() : identifyVisitor());
  if (init?.method === "GET") await whenSignedIn();
  const { account, signedOut } = pageSession();
  if (signedOut || (askedAs && askedAs !== account?.id)) throw new Refused(refuse("signedOut"));
  return send(url, init, account?.id);
}

export const rpc = createTRPCClient<AppRouter>({
  links: [httpLink({ url: "/api/trpc", fetch: fetchAsSomeone })],
});

/** Speaks for whoever the cookie names, and so can find out who that is. */
export const rpcAsCookie = createTRPCClient<AppRouter>({
  links: [httpLink({ url: "/api/trpc", fetch: send })],
});

// A laptop with no internet still reaches its own server, whatever `navigator.onLine` says.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { networkMode: "always", retry: false } },
});

export const queries = createTRPCOptionsProxy<AppRouter>({ client: rpc, queryClient });

/** Whether the server answered that there is no such thing, rather than not answering. */
export function isMissing(error: unknown): boolean {
  return (
    isTRPCClientError<AppRouter>(error) &&
    (error.data?.code === "NOT_FOUND" || error.data?.code === "BAD_REQUEST")
  );
}
