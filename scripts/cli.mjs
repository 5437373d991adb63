import { install, progress } from "./workspace.mjs";

progress.to = process.stderr;
await install();
(await import("tsx/esm/api")).register();
// A variable keeps the type checker of these scripts out of the app, which has its own.
const entry = "../apps/cli/src/main.ts";
await (await import(entry)).main(process.argv.slice(2));
