import { once } from "node:events";
import { createServer } from "node:http";
import { readSettings } from "@nightkeeper/api/settings";
import { encode } from "next-auth/jwt";
import { afterAll, beforeAll } from "vitest";
import { WebSocket } from "ws";
import { createRpc } from "../rpc";
import { SESSION_COOKIE } from "../session";

/** The real transport in front of a test's site, and clients that keep every frame as it came. */
export function testWire(site, environment = {}) {
  const server = createServer();
  let rpc: ReturnType<typeof createRpc>;
  beforeAll(async () => {
    rpc = createRpc({ settings: readSettings(environment), services: site.services });
    await once(
      server.on("request", rpc.request).on("upgrade", rpc.upgrade).listen(0, "127.0.0.1"),
      "listening",
    );
  });
  afterAll(async () => {
    await rpc.close();
    server.closeAllConnections();
    server.close();
  });
  const host = () => `127.0.0.1:${server.address().port}`;
  const cookieOf = async (userId) =>
    `${SESSION_COOKIE}=${await encode({ token: { sub: userId, epoch: 0 }, secret: site.services.site.sessionSecret, salt: SESSION_COOKIE })}`;

  return {
    cookieOf,
    async fetch(path, userId, init = {}) {
      const headers = {
        "content-type": "application/json",
        ...(userId && { cookie: await cookieOf(userId) }),
        ...init.headers,
      };
      return fetch(`http://${host()}/api/trpc/${path}`, { ...init, headers });
    },
    /** For tRPC's `createWSClient`. */
    async clientOptions(userId) {
      const headers = { cookie: await cookieOf(userId) };
      class WithCookie extends WebSocket {
        constructor(url) {
          super(url, { headers });
        }
      }
      // The client reads the states of a socket from the global class, which Node 20 lacks.
      globalThis.WebSocket ??= WebSocket;
      return { url: `ws://${host()}/api/ws`, WebSocket: WithCookie };
    },
    async socket(userId, headers = {}) {
      const ws = new WebSocket(`ws://${host()}/api/ws`, {
        headers: { cookie: await cookieOf(userId), ...headers },
      });
      const frames: string[] = [];
      ws.on("message", (data) => frames.push(String(data)));
      await once(ws, "open");
      let id = 0;
      const send = (method, path, input) => {
        ws.send(JSON.stringify({ id: ++id, method, params: { path, input } }));
        return id;
      };
      const replyTo = async (asked, test = () => true) => {
        for (;;) {
          const reply = frames
            .flatMap((frame) => (frame.startsWith("{") ? JSON.parse(frame) : []))
            .find((each) => each.id === asked && test(each));
          if (reply) return reply;
          await once(ws, "message");
        }
      };
      return {
        ...{ ws, frames, send, replyTo },
        subscribe: (path, input) =>
          replyTo(send("subscription", path, input), ({ result }) => result?.type !== "started"),
        /** Resolves once everything sent before now has arrived. */
        async flush() {
          ws.ping();
          await once(ws, "pong");
        },
      };
    },
  };
}
