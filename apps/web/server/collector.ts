import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

// Left alone, V8 lets garbage grow to several times what is in use, and then collects it in a rush, on so
// many threads that moves wait for a core. These have it mark a little with each allocation instead.
const FLAGS = [
  "--heap-growing-percent=130",
  "--no-parallel-scavenge",
  "--no-concurrent-marking",
  "--no-incremental-marking-task",
];

/** Call it before any other thread has started, since the flags are the whole process's. */
export function tuneGarbageCollector(): void {
  // V8 crashes if they change while it is marking, so any collection under way is finished first.
  setFlagsFromString("--expose-gc");
  runInNewContext("gc()");
  for (const flag of FLAGS) setFlagsFromString(flag);
}
