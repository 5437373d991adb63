import type { IncomingMessage } from "node:http";
import type { Settings } from "@nightkeeper/api/settings";

/** The server sets these on every request that it passes to Next, which sees neither the socket nor the real address. */
export const VISITOR_HEADERS = { address: "x-nightkeeper-address", origin: "x-nightkeeper-origin" } as const;

export interface Visitor {
  address: string;
  /** The site as this visitor's browser knows it. */
  origin: string;
}

/** Anyone can send forwarded headers, so they count only as far back as there are trusted proxies. */
export function visitorOf(
  { headers, socket }: IncomingMessage,
  { trustedProxies, publicUrl }: Settings,
): Visitor {
  const forwarded = (name: string): string[] =>
    trustedProxies > 0
      ? (headers[`x-forwarded-${name}`]?.toString().split(",") ?? []).map((part) => part.trim())
      : [];
  const address = forwarded("for").slice(-trustedProxies)[0] ?? socket.remoteAddress ?? "";
  const [protocol, host] = [forwarded("proto")[0], forwarded("host")[0] ?? headers.host];
  const seen = `${protocol === "https" ? "https" : "http"}://${host}`;
  const origin =
    /^[\w.:[\]-]+$/.test(host ?? "") && URL.canParse(seen) ? new URL(seen).origin : "http://localhost";
  return { address, origin: publicUrl && new URL(publicUrl).host === host ? publicUrl : origin };
}

/** Another site's page must not act with a visitor's cookie. Programs send no Origin. */
export function isOwnPage(request: IncomingMessage, settings: Settings): boolean {
  const { origin } = request.headers;
  if (origin === undefined || origin === settings.publicUrl) return true;
  return URL.canParse(origin) && new URL(origin).host === new URL(visitorOf(request, settings).origin).host;
}
