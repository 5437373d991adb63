import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { GameView, Invitation, OpenInput, Push } from "@nightkeeper/api";
import { isRefusal, itemAt, type Random } from "@nightkeeper/engine/core";
import { DIGITAL } from "@nightkeeper/engine/registry";
import { WebSocket } from "ws";

const RETRY_MS = 200;
const WATCH = 0;
const newId = (): string => randomBytes(16).toString("hex");

/** A player's socket, speaking tRPC's wire format. Like a browser, it reconnects and sends again what was not answered. */
export class Client {
  /** Null unless this player is asked for a move. */
  game: GameView | null = null;
  over = false;
  onPush: (push: Push) => void = () => {};
  /** How many times the server said that it could not store something. */
  refusedWhileDown = 0;
  #socket: WebSocket | undefined;
  #watching: object | undefined;
  #closed = false;
  #lastId = WATCH;
  readonly #waiting = new Map<number, (answer: { data: unknown } | null) => void>();
  #opened: Promise<unknown>;

  constructor(
    private readonly ports: number[],
    private readonly cookie: string,
  ) {
    this.#opened = this.#connect();
  }

  async call(path: string, input: object): Promise<unknown> {
    for (; !this.#closed; await sleep(RETRY_MS)) {
      await this.#opened;
      if (this.#socket?.readyState !== WebSocket.OPEN) continue;
      const id = ++this.#lastId;
      this.#socket.send(JSON.stringify({ id, method: "mutation", params: { path, input } }));
      const answer = await new Promise<{ data: unknown } | null>((resolve) => this.#waiting.set(id, resolve));
      const refused = isRefusal(answer?.data) ? answer.data.refused : null;
      if (refused === "storageDown") this.refusedWhileDown++;
      else if (answer && refused !== "tooFast") return answer.data;
    }
  }

  /** Resolves at the first push. */
  async watch(table: string): Promise<void> {
    await this.#opened;
    this.#watching = { table, tab: newId() };
    this.#subscribe();
    await new Promise((resolve) => {
      this.onPush = resolve;
    });
  }

  close(): void {
    this.#closed = true;
    this.#socket?.terminate();
  }

  #subscribe(): void {
    if (this.#watching && this.#socket?.readyState === WebSocket.OPEN)
      this.#socket.send(
        JSON.stringify({
          id: WATCH,
          method: "subscription",
          params: { path: "live.watch", input: this.#watching },
        }),
      );
  }

  /** To any of the processes, as behind a balancer with no sticky routing. */
  #connect(): Promise<unknown> {
    const port = itemAt(this.ports, Math.floor(Math.random() * this.ports.length));
    const socket = new WebSocket(`ws://127.0.0.1:${port}/api/ws`, { headers: { cookie: this.cookie } });
    this.#socket = socket;
    socket.on("error", () => {}).on("message", (data) => this.#receive(String(data)));
    socket.on("open", () => this.#subscribe());
    socket.on("close", () => {
      for (const resolve of this.#waiting.values()) resolve(null);
      this.#waiting.clear();
      this.#opened = sleep(RETRY_MS).then(() => this.#closed || this.#connect());
    });
    return new Promise((resolve) => socket.on("open", resolve).on("close", resolve));
  }

  #receive(text: string): void {
    if (text === "PING") return void this.#socket?.send("PONG");
    const { id, result, error } = JSON.parse(text);
    if (id !== WATCH) {
      this.#waiting.get(id)?.(error ? null : result);
      this.#waiting.delete(id);
    } else if (error) this.#socket?.terminate();
    else if (result.type === "data") {
      const push: Push = result.data;
      // Holding every seat's view would have this process pause for garbage, and count that against the server.
      if (push.game) this.game = push.game.prompts.some(({ optional }) => !optional) ? push.game : null;
      this.over ||= push.room?.stage === "over";
      this.onPush(push);
    }
  }
}

type Settings = Pick<OpenInput, "module" | "options" | "timer"> & Partial<OpenInput>;

/** Clients seated at one table, in its lobby. */
export class BenchTable {
  private constructor(
    readonly id: string,
    readonly clients: Client[],
    private readonly module: Settings["module"],
  ) {}

  static async open(ports: number[], cookies: string[], settings: Settings): Promise<BenchTable> {
    const clients = cookies.map((cookie) => new Client(ports, cookie));
    const { id, code } = (await itemAt(clients, 0).call("live.open", {
      id: newId(),
      way: "online",
      timeZone: "UTC",
      name: "P0",
      ...settings,
    })) as Invitation;
    for (const [seat, client] of clients.entries()) {
      if (seat > 0)
        await client.call("live.command", { table: id, code, command: { type: "sit", name: `P${seat}` } });
      await client.watch(id);
    }
    return new BenchTable(id, clients, settings.module);
  }

  get over(): boolean {
    return this.clients.some(({ over }) => over);
  }

  get asksSomeone(): boolean {
    return this.clients.some(({ game }) => game !== null);
  }

  start(): Promise<unknown> {
    return itemAt(this.clients, 0).call("live.command", { table: this.id, command: { type: "start" } });
  }

  /** A random move by whoever is asked. Resolves to its id if the server acknowledged it. */
  async move(random: Random): Promise<string | null> {
    for (const client of this.clients) {
      const prompt = client.game?.prompts.find(({ optional }) => !optional);
      if (typeof prompt?.actor !== "number") continue;
      const input = {
        table: this.id,
        id: newId(),
        prompt: prompt.id,
        move: DIGITAL[this.module].rules.randomMove(client.game?.view, prompt.actor, random),
      };
      return (await client.call("live.move", input)) === null ? input.id : null;
    }
    return null;
  }

  /** One move. Resolves to the time until every client had the update, or to infinity if it was refused. */
  async timedMove(random: Random): Promise<number> {
    const began = performance.now();
    const updated = this.updated().then(() => performance.now() - began);
    return (await this.move(random)) ? updated : Number.POSITIVE_INFINITY;
  }

  /** Resolves once every client has had a new view of the game. */
  updated(): Promise<unknown> {
    return Promise.all(
      this.clients.map(
        (client) =>
          new Promise((resolve) =>
            Object.assign(client, { onPush: (push: Push) => push.game && resolve(null) }),
          ),
      ),
    );
  }

  close(): void {
    for (const client of this.clients) client.close();
  }
}
