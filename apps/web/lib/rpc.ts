import type { AppRouter } from "@nightkeeper/api";
import { QueryClient } from "@tanstack/react-query";
import { createTRPCClient, httpLink, isTRPCClientError } from "@trpc/client";
import { createTRPCOptionsProxy } from "@trpc/tanstack-react-query";
import { enterAsGuest } from "./sign-in";

/** Wi-Fi that has dropped often swallows a request instead of failing it. */
const PATIENCE_MS = 10_000;

const WHOLE_HISTORIES = /\/(history\.(im|ex)port|account\.(data|delete))/;

/** A visitor becomes a guest the first time that something needs an identity. */
async function fetchAsSomeone(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const send = (): Promise<Response> =>
    fetch(url, {
      ...init,
      signal: AbortSignal.timeout(WHOLE_HISTORIES.test(String(url)) ? PATIENCE_MS * 18 : PATIENCE_MS),
    });
  const response = await send();
  if (response.status !== 401) return response;
  await enterAsGuest();
  return send();
}

export const rpc = createTRPCClient<AppRouter>({
  links: [httpLink({ url: "/api/trpc", fetch: fetchAsSomeone })],
});

// A laptop with no internet still reaches its own server, whatever `navigator.onLine` says.
export const queryClient = new QueryClient({
  defaultOptions: { queries: { networkMode: "always", retry: false }, mutations: { networkMode: "always" } },
});

export const queries = createTRPCOptionsProxy<AppRouter>({ client: rpc, queryClient });

/** Whether the server answered that there is no such thing, rather than not answering. */
export function isMissing(error: unknown): boolean {
  return (
    isTRPCClientError<AppRouter>(error) &&
    (error.data?.code === "NOT_FOUND" || error.data?.code === "BAD_REQUEST")
  );
}
