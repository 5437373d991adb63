import { RateLimiterMemory } from "rate-limiter-flexible";

/** So many, in so many seconds. An address gets more than a person, as a whole party shares one. */
const RATES = {
  moves: [150, 5],
  chat: [10, 5],
  wrongCodes: [15, 60],
  wrongCodesAnAddress: [100, 60],
  failedSignIns: [8, 300],
  failedSignInsAnAddress: [60, 300],
  newPeopleAnAddress: [120, 60],
  newTables: [60, 60],
  heavyRequests: [20, 60],
} as const;

export type Rate = keyof typeof RATES;

/** Counted in this process's memory, so that a refusal costs the database nothing. */
export class Rates {
  readonly #limiters = Object.fromEntries(
    Object.entries(RATES).map(([name, [points, duration]]) => [
      name,
      new RateLimiterMemory({ points, duration }),
    ]),
  ) as Record<Rate, RateLimiterMemory>;

  /** Counts one use, and says whether it is within the limit. */
  allow(rate: Rate, key: string): Promise<boolean> {
    return this.#limiters[rate].consume(key).then(
      () => true,
      () => false,
    );
  }

  /** For limits on failures: a try is counted first, so that many at once cannot slip through, and a success is given back. */
  async attempt<Outcome>(
    keys: Partial<Record<Rate, string>>,
    work: () => Promise<Outcome | null>,
  ): Promise<Outcome | null | "tooFast"> {
    const counts = Object.entries(keys) as [Rate, string][];
    if ((await Promise.all(counts.map(([rate, key]) => this.allow(rate, key)))).includes(false))
      return "tooFast";
    const outcome = await work();
    if (outcome !== null) await Promise.all(counts.map(([rate, key]) => this.#limiters[rate].reward(key)));
    return outcome;
  }
}
