import { randomBytes } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Settings } from "@nightkeeper/api/settings";
import { VISITOR_HEADERS, visitorOf } from "./visitor";

/** Readies a request for Next: who is asking, and a policy under which a page loads only this site's own things. */
export function setPageHeaders(
  request: IncomingMessage,
  response: ServerResponse,
  settings: Settings,
  dev: boolean,
): void {
  const { address, origin } = visitorOf(request, settings);
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${randomBytes(16).toString("base64")}'${dev ? " 'unsafe-eval'" : ""}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    // The silent video that keeps a screen on over plain HTTP.
    "media-src 'self' data:",
    // Older Safari does not count a WebSocket as 'self'.
    `connect-src 'self' ${origin.replace(/^http/, "ws")}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
  // Next reads the nonce from the request, and puts it on its own scripts.
  Object.assign(request.headers, {
    "content-security-policy": policy,
    [VISITOR_HEADERS.address]: address,
    [VISITOR_HEADERS.origin]: origin,
  });
  response.setHeader("content-security-policy", policy).setHeader("referrer-policy", "same-origin");
}
