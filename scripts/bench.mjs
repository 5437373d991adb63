import { build, install, load, progress } from "./workspace.mjs";

progress.to = process.stderr;
process.env.NODE_ENV = "production";
await install({ benchmarks: true });
(await import("tsx/esm/api")).register();
await (await load("apps/bench/src/main.ts")).main(process.argv.slice(2), build);
