import { setFlagsFromString } from "node:v8";
import { build, install } from "./workspace.mjs";

const dev = process.argv.includes("--dev");

// Left alone, V8 lets garbage grow to several times what is in use, and then collects it in a rush, on so
// many threads that moves wait for a core. These have it mark a little with each allocation instead.
for (const flag of [
  "--heap-growing-percent=130",
  "--no-parallel-scavenge",
  "--no-concurrent-marking",
  "--no-incremental-marking-task",
])
  setFlagsFromString(flag);
await install();

// The server runs in this same process, so a signal sent to it reaches the server itself.
(await import("tsx/esm/api")).register();
process.env.NODE_ENV = dev ? "development" : "production";
// A variable keeps the type checker of these scripts out of the app, which has its own.
const entry = "../apps/web/server/main.ts";
const { main } = await import(entry);
await main({ dev, prepare: dev ? async () => {} : build });
