/**
 * Yields at once, and again after each call of `wake`. Calls that come while the reader is busy count
 * as one, so a slow reader skips to the latest instead of queueing.
 */
export async function* wakeUps(
  subscribe: (wake: () => void) => () => void,
  signal: AbortSignal | undefined,
): AsyncGenerator<void> {
  let due = true;
  let resume: (() => void) | undefined;
  const wake = (): void => {
    due = true;
    resume?.();
  };
  const unsubscribe = subscribe(wake);
  signal?.addEventListener("abort", wake);
  try {
    while (!signal?.aborted) {
      if (due) {
        due = false;
        yield;
      } else
        await new Promise<void>((resolve) => {
          resume = resolve;
        });
    }
  } finally {
    unsubscribe();
    signal?.removeEventListener("abort", wake);
  }
}
