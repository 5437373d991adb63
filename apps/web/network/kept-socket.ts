import type { AppRouter } from "@nightkeeper/api";
import { createTRPCClient, createWSClient, type TRPCClient, type TRPCLink, wsLink } from "@trpc/client";
import { tap } from "@trpc/server/observable";
import { newId } from "./ids";

export type Socket = TRPCClient<AppRouter>;
export type Subscribe = (socket: Socket) => { unsubscribe(): void };

/** A quiet server is pinged after the first, and given up after the second as well. */
const QUIET_MS = 4000;
const ANSWER_MS = 4000;
/** Chromium holds a socket back for up to 5 seconds after many failures. */
const OPENING_MS = 8000;
/** Once the loss is on show there is no hurry, and a slow line needs time for a whole table. */
const CATCH_UP_MS = 15_000;
const LONGEST_RETRY_MS = 3000;

/** A subscription that ends with one of these has had its answer. Any other end is worth another try. */
const ANSWERS: unknown[] = ["NOT_FOUND", "BAD_REQUEST", "FORBIDDEN", "UNAUTHORIZED"];

/**
 * Keeps one subscription alive, with a new socket and client for each attempt. tRPC's own keep-alive
 * waits for the close event of a dead socket, which Chromium holds back for a minute.
 */
export class KeptSocket {
  readonly #page = newId();
  #attempts = 0;
  #failures = 0;
  #openedAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #closeAttempt: (() => void) | undefined;

  /** `onConnected` hears true once the subscription has caught up, and not when the socket opens. */
  constructor(
    private readonly subscribe: Subscribe,
    private readonly onConnected: (connected: boolean) => void,
  ) {}

  open(): void {
    this.close();
    let current = true;
    const whileCurrent = (action: () => void) => (): void => void (current && action());
    const lose = whileCurrent(() => this.#lose());
    const catchUp = whileCurrent(() => {
      this.#failures = 0;
      this.onConnected(true);
    });
    const client = createWSClient({
      // The server drops this page's earlier socket, with whatever is still on its way along it.
      url: `${location.origin.replace(/^http/, "ws")}/api/ws?page=${this.#page}&attempt=${++this.#attempts}`,
      onOpen: whileCurrent(() => {
        const ws = client.connection?.ws;
        const heard = whileCurrent(() => this.#expectWord(() => ws?.send("PING")));
        ws?.addEventListener("message", heard);
        heard();
      }),
      onError: lose,
      onClose: lose,
    });
    const follow: TRPCLink<AppRouter> =
      () =>
      ({ op, next }) =>
        op.type === "subscription"
          ? next(op).pipe(
              tap({
                next: ({ result }) => result.type === "data" && catchUp(),
                error: ({ data }) => !ANSWERS.includes(data?.code) && lose(),
                complete: lose,
              }),
            )
          : next(op);
    const subscription = this.subscribe(createTRPCClient<AppRouter>({ links: [follow, wsLink({ client })] }));
    this.#closeAttempt = () => {
      current = false;
      subscription.unsubscribe();
      client.close().catch(() => {});
      // The client would first wait for answers that may never come.
      client.connection?.ws.close();
    };
    this.#openedAt = Date.now();
    this.#after(OPENING_MS, () => this.#lose());
  }

  /** Opens a new socket, less promptly each time that this has not helped. */
  retry(): void {
    this.close();
    const pause = Math.min(100 * 3 ** this.#failures++, LONGEST_RETRY_MS);
    const spent = Math.max(0, Date.now() - this.#openedAt);
    this.#after(Math.max(0, pause - spent), () => this.open());
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#closeAttempt?.();
    this.#closeAttempt = undefined;
  }

  #lose(): void {
    this.retry();
    this.onConnected(false);
  }

  /** The answer is timed from the ping, so a timer that a hidden tab runs late blames nobody. */
  #expectWord(ping: () => void): void {
    this.#after(QUIET_MS, () => {
      ping();
      this.#after(this.#failures > 0 ? CATCH_UP_MS : ANSWER_MS, () => this.#lose());
    });
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
