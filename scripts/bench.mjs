import { build, install, progress } from "./workspace.mjs";

progress.to = process.stderr;
process.env.NODE_ENV = "production";
await install({ benchmarks: true });
(await import("tsx/esm/api")).register();
// A variable keeps the type checker of these scripts out of the app, which has its own.
const entry = "../apps/bench/src/main.ts";
await (await import(entry)).main(process.argv.slice(2), build);
