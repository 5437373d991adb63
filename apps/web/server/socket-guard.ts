import type { Duplex } from "node:stream";
import { LIMITS } from "@nightkeeper/api";
import type { WebSocket } from "ws";

/** Cuts off a client that floods, or that reads too slowly. It loses nothing: on reconnecting it gets the whole view. */
export function guardSocket(client: WebSocket, socket: Duplex): void {
  const send = client.send.bind(client);
  const flush = (): void => socket.uncork();
  client.send = (data: Parameters<typeof send>[0]): void => {
    // A move's answer and its push then leave in one write.
    if (!socket.writableCorked) {
      if (client.bufferedAmount > LIMITS.unsentBytes) client.terminate();
      socket.cork();
      setImmediate(flush);
    }
    send(data);
  };

  let [second, messages] = [0, 0];
  const count = (): void => {
    const now = Math.floor(performance.now() / 1000);
    messages = now === second ? messages + 1 : 1;
    second = now;
    if (messages > LIMITS.messagesASocketASecond) client.terminate();
  };
  client.on("message", count).on("ping", count);
}
