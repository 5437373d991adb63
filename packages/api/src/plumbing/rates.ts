import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { RateLimiterMemory } from "rate-limiter-flexible";

/** So many, in so many seconds. An address gets more than a person, as a whole party shares one. */
const RATES = {
  moves: [150, 5],
  chat: [10, 5],
  phoneRequests: [20, 10],
  nameChanges: [20, 60],
  wrongCodes: [15, 60],
  wrongCodesAnAddress: [100, 60],
  failedSignIns: [8, 300],
  failedSignInsAnAddress: [60, 300],
  // Counted apart from sign-ins, or anyone who knows a name could keep its owner from mending things.
  failedConfirmations: [8, 300],
  // Not counted by name: a code is too long to guess, so this only bounds the cost of hashing.
  failedRecoveriesAnAddress: [30, 300],
  newPeopleAnAddress: [120, 60],
  newTables: [60, 60],
  historyChanges: [120, 60],
  padChanges: [100, 10],
  narrationChanges: [240, 60],
  subscriptions: [60, 60],
  pictures: [60, 60],
  heavyRequests: [20, 60],
} as const;

export type Rate = keyof typeof RATES;

/** Who is counted under each rate. */
export type RateKeys = Partial<Record<Rate, string>>;

// `Object.entries` forgets the type of the keys.
const countsOf = (keys: RateKeys): [Rate, string][] => Object.entries(keys) as [Rate, string][];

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
    keys: RateKeys,
    work: () => Promise<Outcome | null>,
  ): Promise<Outcome | null | "tooFast"> {
    const counts = countsOf(keys);
    if ((await Promise.all(counts.map(([rate, key]) => this.allow(rate, key)))).includes(false))
      return "tooFast";
    const outcome = await work();
    if (outcome !== null) await Promise.all(counts.map(([rate, key]) => this.#limiters[rate].reward(key)));
    return outcome;
  }

  /** The refusal for someone over a limit, with the seconds until all of these let them try again. */
  async tooFast(keys: RateKeys): Promise<Refusal> {
    const counts = await Promise.all(countsOf(keys).map(([rate, key]) => this.#limiters[rate].get(key)));
    const waits = counts.map((count) => (count?.remainingPoints === 0 ? count.msBeforeNext : 0));
    return refuse("tooFast", { seconds: Math.ceil(Math.max(1, ...waits) / 1000) });
  }
}
