import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";

/** Long enough for a request of several queries to get them all in. */
const PAUSE_MS = 3;
const SLICE_MS = 8;

const turns = pLimit(1);

/**
 * Runs one short piece of heavy work. A process does one at a time, so a move waits for one piece
 * at most, however many people are importing. Pieces must not nest.
 */
export function asBatch<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
  const outcome = turns(work);
  void turns(() => sleep(PAUSE_MS));
  return outcome;
}

/** For a loop that computes for long. Awaited in each round, it lets other requests in every few milliseconds. */
export function sharingTheThread(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await nextTurn();
    since = performance.now();
  };
}
