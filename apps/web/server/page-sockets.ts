import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";

const PAGE_AND_ATTEMPT = /\?page=([0-9a-f]{32})&attempt=(\d{1,9})$/;

/**
 * One socket a page. A page that reconnects has given its last socket up, and what is still on its way
 * along that one must not land after what the page sends next. A page's id is random, and only it knows it.
 */
export class PageSockets {
  readonly #latest = new Map<string, { attempt: number; socket: Duplex }>();

  /** Ends whichever is older of this socket and its page's other one. A client that names no page is let be. */
  admit({ url = "" }: Pick<IncomingMessage, "url">, socket: Duplex): boolean {
    const [, page, number] = PAGE_AND_ATTEMPT.exec(url) ?? [];
    if (!page) return true;
    const entry = { attempt: Number(number), socket };
    const other = this.#latest.get(page);
    if (other && other.attempt > entry.attempt) {
      socket.destroy();
      return false;
    }
    other?.socket.destroy();
    this.#latest.set(page, entry);
    socket.once("close", () => this.#latest.get(page) === entry && this.#latest.delete(page));
    return true;
  }
}
