/** A clock that moves only when told to. */
export class ManualClock {
  #now: number;
  readonly #timers = new Set<{ at: number; callback(): void }>();

  constructor(start = Date.now()) {
    this.#now = start;
  }

  now = () => this.#now;

  after = (ms: number, callback: () => void) => {
    const timer = { at: this.#now + ms, callback };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  };

  /** Stops at each timer, and waits for `settled` there. */
  async advance(ms: number, settled: () => Promise<unknown>) {
    const end = this.#now + ms;
    for (;;) {
      await settled();
      const due = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (due.length === 0) break;
      this.#now = Math.max(this.#now, due[0].at);
      for (const timer of due) if (timer.at <= this.#now && this.#timers.delete(timer)) timer.callback();
    }
    this.#now = end;
  }
}
