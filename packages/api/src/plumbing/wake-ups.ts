/**
 * Lets a reader go at once, and again after each call of `wake`. Calls that come while the reader is
 * busy count as one, so a slow reader skips to the latest instead of queueing.
 */
export class WakeUps {
  readonly #unsubscribe: () => void;
  #due = true;
  #stopped = false;
  #resume: ((going: boolean) => void) | undefined;

  constructor(subscribe: (wake: () => void) => () => void, signal: AbortSignal | undefined) {
    this.#unsubscribe = subscribe(() => this.#wake());
    if (signal?.aborted) this.stop();
    else signal?.addEventListener("abort", () => this.stop());
  }

  /** False once stopped. */
  next(): boolean | Promise<boolean> {
    if (this.#stopped) return false;
    if (!this.#due)
      return new Promise((resolve) => {
        this.#resume = resolve;
      });
    this.#due = false;
    return true;
  }

  stop(): void {
    this.#stopped = true;
    this.#unsubscribe();
    this.#wake();
  }

  #wake(): void {
    this.#due = !this.#resume;
    this.#resume?.(!this.#stopped);
    this.#resume = undefined;
  }
}
