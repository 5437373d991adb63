import type { EndedSession, Session } from "@nightkeeper/api";
import { encode, getToken } from "next-auth/jwt";
import type { Runtime } from "./runtime";

/** One name on HTTP and HTTPS alike, since the same site may be reached by both. */
export const SESSION_COOKIE = "nightkeeper.session";

const DAY_SECONDS = 24 * 60 * 60;

/** The longest that browsers keep a cookie. A guest has no other way back to their tables. */
export const SESSION_SECONDS = 400 * DAY_SECONDS;

interface CookieSession extends Session {
  /** In seconds since 1970. */
  issuedAt: number;
}

export interface Identity {
  session: CookieSession | null;
  userId: string | null;
  ended: EndedSession | null;
}

async function sessionIn(
  { services }: Runtime,
  cookie: string | null | undefined,
): Promise<CookieSession | null> {
  const token = await getToken({
    req: { headers: { cookie: cookie ?? "" } },
    secret: services.site.sessionSecret,
    cookieName: SESSION_COOKIE,
  });
  return token?.sub ? { id: token.sub, epoch: Number(token.epoch ?? 0), issuedAt: token.iat ?? 0 } : null;
}

export async function userOf(runtime: Runtime, cookie: string | null | undefined): Promise<string | null> {
  return runtime.services.identities.resolve(await sessionIn(runtime, cookie));
}

/** Tabs share a cookie, so a page that says whom it `expected` is never taken for whoever signed in after. */
export async function identify(
  runtime: Runtime,
  cookie: string | null | undefined,
  expected?: string,
): Promise<Identity> {
  const { identities } = runtime.services;
  const session = await sessionIn(runtime, cookie);
  const userId = await identities.resolve(session);
  if (expected && expected !== userId)
    return { session, userId: null, ended: { id: expected, wasGuest: false } };
  return { session, userId, ended: session && !userId ? await identities.endOf(session) : null };
}

/** The `Set-Cookie` that starts a session's time again, once a day. */
export async function renewedCookie(
  { services }: Runtime,
  { session, userId }: Identity,
  secure: boolean,
): Promise<string | null> {
  if (!session || !userId || Date.now() / 1000 - session.issuedAt < DAY_SECONDS) return null;
  const token = await encode({
    token: { sub: session.id, epoch: session.epoch },
    secret: services.site.sessionSecret,
    salt: SESSION_COOKIE,
    maxAge: SESSION_SECONDS,
  });
  return `${SESSION_COOKIE}=${token}; Path=/; Max-Age=${SESSION_SECONDS}; HttpOnly; SameSite=Lax${secure ? "; Secure" : ""}`;
}
