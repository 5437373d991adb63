import { Worker } from "node:worker_threads";
import type { SqlSession } from "../migrate";
import type { Calls, Message, Opening } from "./database-worker";

/** PGlite in a thread of its own, where no query holds up the server's. It takes one call at a time. */
export class DatabaseThread implements SqlSession {
  /** Why it has stopped, once it has. */
  failure: Error | undefined;
  onNotification: (channel: string, payload: string) => void = () => {};
  readonly #worker: Worker;
  #waiting: { resolve(value: unknown): void; reject(error: Error): void } | undefined;

  private constructor(workerData: Opening) {
    this.#worker = new Worker(new URL("./database-worker.mjs", import.meta.url), { workerData })
      .on("message", (message: Message) => this.#receive(message))
      .on("error", (error) => this.#fail(error))
      .on("exit", () => this.#fail(new Error("The database is closed.")));
  }

  static async open(opening: Opening): Promise<DatabaseThread> {
    const thread = new DatabaseThread(opening);
    try {
      await thread.call("ready");
      return thread;
    } catch (error) {
      await thread.#worker.terminate();
      throw error;
    }
  }

  /** Opens a folder for one piece of work. */
  static async using<Outcome>(
    opening: Opening,
    work: (session: SqlSession) => Promise<Outcome>,
  ): Promise<Outcome> {
    const thread = await DatabaseThread.open(opening);
    return work(thread).finally(() => thread.close());
  }

  call<Name extends keyof Calls>(name: Name, ...given: Parameters<Calls[Name]>): ReturnType<Calls[Name]> {
    const answer = new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.#waiting = { resolve, reject };
      this.#worker.postMessage([name, ...given]);
    });
    // What comes back from another thread has no type.
    return answer as ReturnType<Calls[Name]>;
  }

  script(sql: string): Promise<string | undefined> {
    return this.call("script", sql);
  }

  rows<Row>(sql: string, parameters?: unknown[]): Promise<Row[]> {
    // The caller knows what its query gives.
    return this.call("rows", sql, parameters) as Promise<Row[]>;
  }

  async close(): Promise<void> {
    try {
      if (!this.failure) await this.call("close");
    } finally {
      await this.#worker.terminate();
    }
  }

  #receive(message: Message): void {
    if ("channel" in message) this.onNotification(message.channel, message.payload);
    else if ("value" in message) this.#waiting?.resolve(message.value);
    else if (message.fatal) this.#fail(Object.assign(new Error(), message.error));
    else this.#waiting?.reject(Object.assign(new Error(), message.error));
  }

  #fail(error: Error): void {
    this.failure ??= error;
    this.#waiting?.reject(this.failure);
  }
}
