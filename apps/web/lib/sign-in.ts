import { type Refusal, refuse } from "@nightkeeper/engine/core";

/**
 * Posts to one of NextAuth's REST endpoints, and gives the address that it would go on to. Its own
 * `signIn` leaves the page when the network drops, which would close a companion in mid-match.
 */
async function post(action: string, fields: Record<string, string> = {}): Promise<URL> {
  const { csrfToken } = (await (await fetch("/api/auth/csrf")).json()) as { csrfToken: string };
  const response = await fetch(`/api/auth/${action}`, {
    method: "POST",
    headers: { "X-Auth-Return-Redirect": "1" },
    body: new URLSearchParams({ callbackUrl: "/", ...fields, csrfToken }),
  });
  return new URL(((await response.json()) as { url: string }).url);
}

/** Null when it was accepted. */
export async function signIn(provider: string, fields?: Record<string, string>): Promise<Refusal | null> {
  const { searchParams } = await post(`callback/${provider}`, fields);
  return searchParams.has("error") ? refuse(searchParams.get("code") ?? "unreachable") : null;
}

export async function signInElsewhere(provider: string, callbackUrl: string): Promise<void> {
  location.assign(await post(`signin/${provider}`, { callbackUrl }));
}

export const signOut = (): Promise<unknown> => post("signout");

let entering: Promise<unknown> | undefined;

/** Makes a visitor a guest. Calls that overlap share one request, or each would get a guest of its own. */
export function enterAsGuest(): Promise<unknown> {
  entering ??= signIn("guest").finally(() => {
    entering = undefined;
  });
  return entering;
}
