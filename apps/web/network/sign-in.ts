import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { Refused } from "./refused";
import { pageSession, recheckSession, whenSignedIn } from "./session";

/** Wi-Fi that has dropped often swallows a request. Signing in may have a whole history to move first. */
const PATIENCE_MS = { token: 10_000, action: 120_000 };

/**
 * Posts to one of NextAuth's REST endpoints, and gives the address that it would go on to. Its own
 * `signIn` leaves the page when the network drops, which would close a companion in mid-match.
 */
async function post(
  action: string,
  fields: Record<string, string> = {},
): Promise<{ url: URL; headers: Headers }> {
  const token = await fetch("/api/auth/csrf", { signal: AbortSignal.timeout(PATIENCE_MS.token) });
  const { csrfToken }: { csrfToken: string } = await token.json();
  const response = await fetch(`/api/auth/${action}`, {
    method: "POST",
    headers: { "X-Auth-Return-Redirect": "1" },
    body: new URLSearchParams({ callbackUrl: "/", ...fields, csrfToken }),
    signal: AbortSignal.timeout(PATIENCE_MS.action),
  });
  const { url }: { url: string } = await response.json();
  return { url: new URL(url), headers: response.headers };
}

/** Null when it was accepted. This only sets the cookie: screens use `enter`, which also tells the page. */
export async function signIn(provider: string, fields?: Record<string, string>): Promise<Refusal | null> {
  const { url, headers } = await post(`callback/${provider}`, fields);
  if (!url.searchParams.has("error")) return null;
  const seconds = Number(headers.get("retry-after"));
  return refuse(url.searchParams.get("code") ?? "unreachable", seconds > 0 ? { seconds } : undefined);
}

export async function signInElsewhere(provider: string, callbackUrl: string): Promise<void> {
  location.assign((await post(`signin/${provider}`, { callbackUrl })).url);
}

export const signOut = (): Promise<unknown> => post("signout");

async function becomeGuest(): Promise<void> {
  if (!pageSession().account) {
    const refusal = await signIn("guest");
    if (!refusal) return;
    if (refusal.refused !== "signedOut") throw new Refused(refusal);
  }
  await recheckSession();
}

let entering: Promise<void> | undefined;

/**
 * Makes a visitor a guest, and only a visitor: someone who was signed out is told so instead.
 * Calls that overlap share one request, or each would get a guest of its own.
 */
export function identifyVisitor(): Promise<void> {
  entering ??= becomeGuest().finally(() => {
    entering = undefined;
  });
  return entering;
}

/** Resolves once this page has an identity. For someone who was signed out, that is when they are back. */
export const enterAsGuest = (): Promise<void> => identifyVisitor().then(whenSignedIn);
