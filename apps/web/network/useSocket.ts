import { useEffect, useEffectEvent, useRef, useState } from "react";
import { suspectNewBuild } from "./build";
import { KeptSocket, type Subscribe } from "./kept-socket";

export type { Socket } from "./kept-socket";

/**
 * Holds a WebSocket open, and subscribes on it. A locked iPhone drops its socket without saying so,
 * so a page that comes back into view starts a new one.
 */
export function useSocket(subscribe: Subscribe): { connected: boolean; reconnect(): void } {
  const [connected, setConnected] = useState(true);
  const kept = useRef<KeptSocket>(null);
  const listen = useEffectEvent(subscribe);

  useEffect(() => {
    let up = true;
    const socket = new KeptSocket(listen, (now) => {
      if (now === up) return;
      up = now;
      setConnected(now);
      if (now) suspectNewBuild();
    });
    const wake = (): void => {
      if (!document.hidden) socket.open();
    };
    kept.current = socket;
    socket.open();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    return () => {
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
      kept.current = null;
      socket.close();
    };
  }, []);

  return { connected, reconnect: () => kept.current?.retry() };
}
