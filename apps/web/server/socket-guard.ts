import type { Duplex } from "node:stream";
import { LIMITS } from "@nightkeeper/api";
import type { WebSocket } from "ws";

/** A client is pinged after two quiet intervals, and cut off after a third. */
const QUIET_MS = 5000;

const flush = (stream: Duplex): void => stream.uncork();

/** Cuts off a client that floods, reads too slowly or has gone silent. It loses nothing: on reconnecting it gets the whole view. */
export class GuardedSocket {
  #second = 0;
  #messages = 0;
  #quietIntervals = 0;

  constructor(
    private readonly client: WebSocket,
    private readonly stream: Duplex,
  ) {
    const watch = setInterval(() => this.#checkPulse(), QUIET_MS);
    client.on("close", () => clearInterval(watch)).on("ping", () => this.count(1));
    // `ws` closes the socket itself on a bad frame.
    client.on("error", () => {});
  }

  onMessage(listener: (text: string) => void): void {
    this.client.on("message", (data) => {
      if (!this.count(1)) return;
      const text = String(data);
      if (text === "PING") this.send("PONG");
      else if (text !== "PONG") listener(text);
    });
  }

  /** Counts messages from the client, and says whether they are within its limit. */
  count(messages: number): boolean {
    const now = Math.floor(performance.now() / 1000);
    this.#messages = Math.max(0, messages) + (now === this.#second ? this.#messages : 0);
    this.#second = now;
    this.#quietIntervals = 0;
    const allowed = this.#messages <= LIMITS.messagesASocketASecond;
    if (!allowed) this.client.terminate();
    return allowed;
  }

  send(text: string): void {
    const { client, stream } = this;
    // A move's answer and its push then leave in one write.
    if (!stream.writableCorked) {
      if (client.bufferedAmount > LIMITS.unsentBytes) client.terminate();
      stream.cork();
      setImmediate(flush, stream);
    }
    if (client.readyState === client.OPEN) client.send(text);
  }

  #checkPulse(): void {
    this.#quietIntervals++;
    if (this.#quietIntervals > 2) this.client.terminate();
    else if (this.#quietIntervals === 2) this.send("PING");
  }
}
