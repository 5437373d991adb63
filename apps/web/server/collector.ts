import { setFlagsFromString } from "node:v8";

// Left alone, V8 lets garbage grow to several times what is in use, and then collects it in a rush, on so
// many threads that moves wait for a core. These have it mark a little with each allocation instead.
const FLAGS = [
  "--heap-growing-percent=130",
  "--no-parallel-scavenge",
  "--no-concurrent-marking",
  "--no-incremental-marking-task",
];

export function tuneGarbageCollector(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
