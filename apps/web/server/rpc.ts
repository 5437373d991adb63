import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { appRouter, type Context, LIMITS, logFailure } from "@nightkeeper/api";
import { createHTTPHandler } from "@trpc/server/adapters/standalone";
import { WebSocketServer } from "ws";
import { SESSION_HEADERS } from "../network/session-headers";
import { phoneAddresses } from "./addresses";
import { isLongCall, LongCalls } from "./long-calls";
import type { Runtime } from "./runtime";
import { type Identity, identify, renewedCookie } from "./session";
import { type OnError, SocketCalls } from "./socket-calls";
import { GuardedSocket } from "./socket-guard";
import { isOwnPage, visitorOf } from "./visitor";

export const RPC_PATH = "/api/trpc/";
export const SOCKET_PATH = "/api/ws";

const onError: OnError = ({ error, path }) => {
  if (error.code === "INTERNAL_SERVER_ERROR")
    logFailure("a request failed", error.cause ?? error, { procedure: path });
};

export interface Rpc {
  request(request: IncomingMessage, response: ServerResponse): void;
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Answers the moves under way, and then asks every client to reconnect. */
  close(): Promise<void>;
}

/** tRPC on plain Node HTTP and on a WebSocket; both are far quicker than a Next route handler. */
export function createRpc(runtime: Runtime): Rpc {
  const { settings, services } = runtime;
  const contextOf = (request: IncomingMessage, { userId, ended }: Identity): Context => ({
    services,
    userId,
    ended,
    address: visitorOf(request, settings).address,
    phoneAddresses: () => phoneAddresses(settings),
  });
  const httpContext = async (request: IncomingMessage, response: ServerResponse): Promise<Context> => {
    const { cookie, [SESSION_HEADERS.account]: expected } = request.headers;
    const identity = await identify(runtime, cookie, expected?.toString());
    const secure = visitorOf(request, settings).origin.startsWith("https:");
    const renewed = await renewedCookie(runtime, identity, secure);
    if (renewed) response.setHeader("set-cookie", renewed);
    if (identity.ended) response.setHeader(SESSION_HEADERS.signedOut, "1");
    // Or the Back button would show one person's answers to the next.
    response.setHeader("cache-control", "no-store");
    return contextOf(request, identity);
  };
  const handleHttp = createHTTPHandler({
    router: appRouter,
    onError,
    basePath: RPC_PATH,
    maxBodySize: LIMITS.requestBytes,
    allowBatching: false,
    createContext: ({ req, res }) => httpContext(req, res),
  });
  const longCalls = new LongCalls(httpContext, onError);

  const wss = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes });
  const held = new Map<string, number>();

  /** Resolves to the status that turns the socket away, if one does. */
  const admit = async (request: IncomingMessage, socket: Duplex, head: Buffer): Promise<string | null> => {
    if (!isOwnPage(request, settings)) return "403 Forbidden";
    const identity = await identify(runtime, request.headers.cookie);
    const { session, userId } = identity;
    const holder = userId ?? visitorOf(request, settings).address;
    if ((held.get(holder) ?? 0) >= (userId ? LIMITS.socketsAPerson : LIMITS.socketsAnAddressSignedOut))
      return "429 Too Many Requests";
    const context = { ...contextOf(request, identity), socket: { subscriptions: 0 } };
    wss.handleUpgrade(request, socket, head, (client) => {
      held.set(holder, (held.get(holder) ?? 0) + 1);
      const recheck = (): void =>
        void services.identities.resolve(session).then(
          (still) => still || client.terminate(),
          () => {},
        );
      const stopListening = userId ? services.bus.on(userId, recheck) : undefined;
      const guarded = new GuardedSocket(client, socket);
      const calls = new SocketCalls(guarded, context, onError);
      guarded.onMessage((text) => calls.receive(text));
      client.on("close", () => {
        calls.close();
        stopListening?.();
        const left = (held.get(holder) ?? 1) - 1;
        if (left > 0) held.set(holder, left);
        else held.delete(holder);
      });
    });
    return null;
  };

  return {
    request(request, response) {
      const path = request.url?.split("?")[0]?.slice(RPC_PATH.length) ?? "";
      if (!isOwnPage(request, settings)) response.writeHead(403).end();
      else if (isLongCall(path, request.method)) void longCalls.answer(path, request, response);
      else handleHttp(request, response);
    },
    upgrade(request, socket, head) {
      void admit(request, socket, head)
        .catch(() => "503 Service Unavailable")
        .then((status) => status && socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`));
    },
    async close() {
      wss.close();
      for (const client of wss.clients) client.pause();
      await services.live.running.idle();
      await sleep(50);
      for (const client of wss.clients) client.close(1012);
      await sleep(50);
      for (const client of wss.clients) client.terminate();
      await sleep(50);
    },
  };
}
