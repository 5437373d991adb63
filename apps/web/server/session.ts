import type { Session } from "@nightkeeper/api";
import { getToken } from "next-auth/jwt";
import type { Runtime } from "./runtime";

/** One name on HTTP and HTTPS alike, since the same site may be reached by both. */
export const SESSION_COOKIE = "nightkeeper.session";

export async function sessionIn(
  { services }: Runtime,
  cookie: string | null | undefined,
): Promise<Session | null> {
  const token = await getToken({
    req: { headers: { cookie: cookie ?? "" } },
    secret: services.site.sessionSecret,
    cookieName: SESSION_COOKIE,
  });
  return token?.sub ? { id: token.sub, epoch: Number(token.epoch ?? 0) } : null;
}

export async function userOf(runtime: Runtime, cookie: string | null | undefined): Promise<string | null> {
  return runtime.services.identities.resolve(await sessionIn(runtime, cookie));
}
