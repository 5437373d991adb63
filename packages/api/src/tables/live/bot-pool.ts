import { availableParallelism } from "node:os";
import type { Decision, Question } from "@nightkeeper/bots";
import { Piscina } from "piscina";
import { logFailure } from "../../plumbing/logger";

const LEAST_MS = 20;
/** Far more than any budget. A worker that takes this long is stuck, and is replaced. */
const STUCK_MS = 20_000;

/** Bots think in worker threads, so that no table waits for another's bot. */
export class BotPool {
  #pool: Piscina | undefined;
  thinking = 0;

  /** One core is left for the tables themselves. */
  constructor(private readonly threads = Math.max(1, Math.min(8, availableParallelism() - 1))) {}

  /** Started at the first question, as many nights have no bot. */
  get pool(): Piscina {
    this.#pool ??= new Piscina({
      filename: new URL("./bot-worker.mjs", import.meta.url).href,
      minThreads: 0,
      maxThreads: this.threads,
      idleTimeout: 300_000,
    }).on("error", (error) => logFailure("a bot's worker failed", error));
    return this.#pool;
  }

  /** Null when the bot has nothing to do, or its worker died twice. */
  async think(question: Question & { budget: { ms: number } }): Promise<Decision | null> {
    this.thinking++;
    try {
      // The threads' time is shared among all who are waiting.
      const share = Math.min(1, this.threads / this.thinking);
      const budget = { ms: Math.max(LEAST_MS, question.budget.ms * share ** 2) };
      const ask = (): Promise<Decision | null> =>
        this.pool.run({ ...question, budget }, { signal: AbortSignal.timeout(STUCK_MS) });
      return await ask().catch(ask);
    } catch (error) {
      logFailure("a bot could not decide", error);
      return null;
    } finally {
      this.thinking--;
    }
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }
}
