import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { NextRequest } from "next/server";
import NextAuth, { CredentialsSignin, type NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { getRuntime, type Runtime } from "./runtime";
import { identify, SESSION_COOKIE, SESSION_SECONDS, userOf } from "./session";
import { VISITOR_HEADERS } from "./visitor";

function authConfig(
  runtime: Runtime,
  headers: Headers,
  secure: boolean,
  onWait: (seconds: string) => void,
): NextAuthConfig {
  /** NextAuth passes only `code` on to the page, which knows it as a refusal. */
  const refusal = ({ refused: code, figures }: Refusal): CredentialsSignin => {
    if (figures?.seconds) onWait(String(figures.seconds));
    return Object.assign(new CredentialsSignin(), { code });
  };
  const { identities, accounts, rates, site } = runtime.services;
  const address = headers.get(VISITOR_HEADERS.address) ?? "";
  const current = (): Promise<string | null> => userOf(runtime, headers.get("cookie"));
  return {
    secret: site.sessionSecret,
    trustHost: true,
    useSecureCookies: secure,
    session: { strategy: "jwt", maxAge: SESSION_SECONDS },
    cookies: { sessionToken: { name: SESSION_COOKIE } },
    pages: { signIn: "/account", error: "/account" },
    callbacks: {
      async jwt({ token, user, account }) {
        if (!account) return token;
        const login = { provider: account.provider, subject: account.providerAccountId };
        const { id, epoch } = await identities.sessionOf(
          account.type === "oidc"
            ? await identities.enterWith(login, user.name ?? "", await current())
            : (user.id ?? ""),
        );
        return { sub: id, epoch };
      },
      session: ({ session, token }) => ({ expires: session.expires, user: { id: token.sub } }),
    },
    // A wrong password or link is the visitor's mistake, and they are told so.
    logger: {
      error: (error) =>
        "type" in error && error.type === "CredentialsSignin"
          ? undefined
          : runtime.services.logFailure(`sign-in failed: ${"type" in error ? error.type : "unknown"}`, error),
    },
    providers: [
      Credentials({
        id: "guest",
        async authorize() {
          const { userId, ended } = await identify(runtime, headers.get("cookie"));
          // Signing out clears the cookie, and so is how someone chooses to start again as a guest.
          if (ended) throw refusal(refuse("signedOut"));
          if (!userId && !(await rates.allow("newPeopleAnAddress", address)))
            throw refusal(await rates.tooFast({ newPeopleAnAddress: address }));
          return { id: await identities.enterAsGuest(userId) };
        },
      }),
      Credentials({
        id: "ticket",
        credentials: { ticket: {} },
        async authorize({ ticket }) {
          const id = await identities.enterWithTicket(String(ticket), await current());
          if (id === null) throw refusal(refuse("ticketSpent"));
          return { id };
        },
      }),
      Credentials({
        id: "host-link",
        credentials: { key: {} },
        async authorize({ key }) {
          const id = await identities.enterAsHost(String(key), await current());
          return id === null ? null : { id };
        },
      }),
      Credentials({
        id: "password",
        credentials: { name: {}, password: {} },
        async authorize({ name, password }) {
          const user = await accounts.verify(
            String(name).slice(0, 1000),
            String(password).slice(0, 1000),
            address,
          );
          if (isRefusal(user)) throw refusal(user);
          return { id: await identities.enterAs(user.id, await current()) };
        },
      }),
      ...runtime.settings.providers.map((provider) => ({
        ...provider,
        name: provider.id,
        type: "oidc" as const,
        checks: ["pkce" as const, "state" as const],
        client: { token_endpoint_auth_method: "client_secret_post" },
        authorization: {
          params: { scope: provider.id === "kakao" ? "openid profile_nickname" : "openid profile" },
        },
      })),
    ],
  };
}

/** Next reports every request as made to localhost, so the address is rebuilt from what the server saw. */
export async function handleAuth(request: NextRequest): Promise<Response> {
  const origin = request.headers.get(VISITOR_HEADERS.origin) ?? "http://localhost";
  const { pathname, search } = request.nextUrl;
  let wait: string | undefined;
  const config = authConfig(getRuntime(), request.headers, origin.startsWith("https:"), (seconds) => {
    wait = seconds;
  });
  const answer = await NextAuth(config).handlers.POST(
    new NextRequest(`${origin}${pathname}${search}`, request),
  );
  if (!wait) return answer;
  // The headers of a redirect cannot be changed.
  const copy = new Response(answer.body, answer);
  copy.headers.set("retry-after", wait);
  return copy;
}
