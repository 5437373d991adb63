import { setTimeout as sleep } from "node:timers/promises";
import { createRandom } from "@nightkeeper/engine/core";
import { BenchTable } from "../client";
import { round, seedOf } from "../measure";
import { OPTIONS, SEATS } from "../rival/game";

const BETWEEN_MOVES_MS = 50;

/** Tables that play on while something heavy is done. There are two, so that one is at it while the other starts its next game. */
export class Bystanders {
  static readonly people = SEATS * 2;
  readonly #random = createRandom(seedOf(2));
  readonly #waits: Promise<number>[] = [];
  readonly #playing: Promise<void>[];
  #stopped = false;

  constructor(port: number, cookies: string[]) {
    this.#playing = [cookies.slice(0, SEATS), cookies.slice(SEATS)].map((own) => this.#play(port, own));
  }

  /** How long `work` took, and the longest that any move which overlapped it took to reach all four players. */
  async during<Found extends object>(
    work: () => Promise<Found>,
  ): Promise<Found & { seconds: number; worstWaitMs: number; moves: number }> {
    const [first, began] = [Math.max(0, this.#waits.length - 2), performance.now()];
    const found = await work();
    const seconds = round((performance.now() - began) / 1000, 2);
    const waits = await Promise.all(this.#waits.slice(first));
    return { ...found, seconds, worstWaitMs: round(Math.max(...waits), 0), moves: waits.length };
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await Promise.all(this.#playing);
  }

  async #play(port: number, cookies: string[]): Promise<void> {
    while (!this.#stopped) {
      const settings = { module: "bloody-inn/digital", options: OPTIONS, timer: "relaxed" } as const;
      const table = await BenchTable.open([port], cookies, settings);
      await Promise.all([table.updated(), table.start()]);
      while (!table.over && !this.#stopped) {
        const wait = table.timedMove(this.#random);
        this.#waits.push(wait);
        await wait;
        await sleep(BETWEEN_MOVES_MS);
      }
      table.close();
    }
  }
}
