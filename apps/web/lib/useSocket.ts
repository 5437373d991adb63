import type { AppRouter } from "@nightkeeper/api";
import { createTRPCClient, createWSClient, type TRPCClient, wsLink } from "@trpc/client";
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";

export type Socket = TRPCClient<AppRouter>;

/**
 * Holds a WebSocket open, and subscribes on it. A locked iPhone drops its socket without saying so,
 * so a page that comes back into view starts a new one.
 */
export function useSocket(subscribe: (socket: Socket) => { unsubscribe(): void }): {
  connected: boolean;
  socket: RefObject<Socket | null>;
  reconnect(): void;
} {
  const [connected, setConnected] = useState(true);
  const [attempt, setAttempt] = useState(0);
  const socket = useRef<Socket>(null);
  const listen = useEffectEvent(subscribe);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each attempt is a new socket
  useEffect(() => {
    let current = true;
    const client = createWSClient({
      url: `${location.origin.replace(/^http/, "ws")}/api/ws`,
      retryDelayMs: (tries) => Math.min(250 * 2 ** tries, 3000),
      keepAlive: { enabled: true, intervalMs: 5000, pongTimeoutMs: 5000 },
      onOpen: () => current && setConnected(true),
      onClose: () => current && setConnected(false),
    });
    socket.current = createTRPCClient<AppRouter>({ links: [wsLink({ client })] });
    const subscription = listen(socket.current);
    const wake = (): void => {
      if (!document.hidden) setAttempt((count) => count + 1);
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    return () => {
      current = false;
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
      subscription.unsubscribe();
      client.close().catch(() => {});
    };
  }, [attempt]);

  return { connected, socket, reconnect: () => setAttempt((count) => count + 1) };
}
