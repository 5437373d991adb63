import type { Clock } from "@nightkeeper/engine/narrator";
import { logFailure } from "./logger";

/** Work that a process repeats for as long as it runs. A failure is logged, and the next round tries again. */
export class RepeatingJobs {
  readonly #timers = new Map<string, () => void>();
  readonly #underWay = new Map<string, Promise<unknown>>();
  #stopped = false;

  constructor(private readonly clock: Clock) {}

  every(ms: number, name: string, work: () => Promise<unknown>, firstAfterMs = ms): void {
    if (this.#stopped) return;
    const run = (): void => {
      const round = work().catch((error) => logFailure(`${name} failed`, error));
      this.#underWay.set(
        name,
        round.then(() => this.every(ms, name, work)),
      );
    };
    this.#timers.set(name, this.clock.after(firstAfterMs, run));
  }

  async idle(): Promise<void> {
    await Promise.all(this.#underWay.values());
  }

  stop(): Promise<void> {
    this.#stopped = true;
    for (const cancel of this.#timers.values()) cancel();
    return this.idle();
  }
}
