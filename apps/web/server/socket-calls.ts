import { appRouter, type Context, Encoded } from "@nightkeeper/api";
import { callTRPCProcedure, getTRPCErrorFromUnknown, getTRPCErrorShape, TRPCError } from "@trpc/server";
import { parseTRPCMessage } from "@trpc/server/rpc";
import type { GuardedSocket } from "./socket-guard";

type Message = ReturnType<typeof parseTRPCMessage>;
type Call = Exclude<Message, { method: "subscription.stop" }>;
type Id = Message["id"];

export type OnError = (failure: { error: TRPCError; path: string | undefined }) => void;

const config = appRouter._def._config;

function parse(text: string): Message[] {
  try {
    return [JSON.parse(text)].flat().map((each) => parseTRPCMessage(each, config.transformer));
  } catch (cause) {
    throw new TRPCError({ code: "PARSE_ERROR", cause });
  }
}

/**
 * Answers one socket in tRPC's WebSocket protocol. tRPC's own adapter parks a web of promises for every
 * push, and collecting those holds moves up: with it, the slowest 1% at 1,000 tables take over 320 ms,
 * against 106 ms at worst with this.
 */
export class SocketCalls {
  readonly #subscriptions = new Map<Id, AbortController>();

  constructor(
    private readonly socket: GuardedSocket,
    private readonly ctx: Context,
    private readonly onError: OnError,
  ) {}

  receive(text: string): void {
    try {
      const messages = parse(text);
      // The socket has counted a batch as one message.
      if (!this.socket.count(messages.length - 1)) return;
      for (const message of messages) {
        if (message.method === "subscription.stop") this.#subscriptions.get(message.id)?.abort();
        else this.#answer(message).catch((cause) => this.#fail(cause, message));
      }
    } catch (cause) {
      this.#fail(cause);
    }
  }

  close(): void {
    for (const subscription of this.#subscriptions.values()) subscription.abort();
  }

  async #answer(call: Call): Promise<void> {
    const { id, method } = call;
    if (id === null) throw new TRPCError({ code: "PARSE_ERROR", message: "`id` is required" });
    if (method !== "subscription") return this.#sendData(id, await this.#run(call));
    if (this.#subscriptions.has(id)) throw new TRPCError({ code: "BAD_REQUEST", message: "Duplicate id" });

    const subscription = new AbortController();
    this.#subscriptions.set(id, subscription);
    try {
      // Every subscription of the router is an async generator that ends on its signal.
      const values = (await this.#run(call, subscription.signal)) as AsyncIterable<unknown>;
      this.#send({ id, result: { type: "started" } });
      for await (const value of values) this.#sendData(id, value);
      this.#send({ id, result: { type: "stopped" } });
    } finally {
      subscription.abort();
      this.#subscriptions.delete(id);
    }
  }

  #run({ method: type, params: { path, input } }: Call, signal?: AbortSignal): Promise<unknown> {
    const getRawInput = async (): Promise<unknown> => input;
    return callTRPCProcedure({
      router: appRouter,
      ctx: this.ctx,
      type,
      path,
      getRawInput,
      signal,
      batchIndex: 0,
    });
  }

  #sendData(id: Id, data: unknown): void {
    if (data instanceof Encoded)
      this.socket.send(`{"id":${JSON.stringify(id)},"result":{"type":"data","data":${data.text}}}`);
    else this.#send({ id, result: { type: "data", data } });
  }

  #fail(cause: unknown, call?: Call): void {
    const [error, path] = [getTRPCErrorFromUnknown(cause), call?.params.path];
    this.onError({ error, path });
    const type = call?.method ?? "unknown";
    const shape = getTRPCErrorShape({ config, error, type, path, input: call?.params.input, ctx: this.ctx });
    this.#send({ id: call?.id ?? null, error: shape });
  }

  #send(message: object): void {
    this.socket.send(JSON.stringify(message));
  }
}
