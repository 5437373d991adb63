import { readCommandLine } from "./command-line.mjs";
import { buildPages, buildServer, install, load, progress } from "./workspace.mjs";

const asked = readCommandLine(process.argv.slice(2));
// What a command prints is data.
if ("command" in asked) progress.to = process.stderr;
await install();

// The server runs in this same process, so a signal sent to it reaches the server itself.
if ("start" in asked && asked.start.dev) {
  (await import("tsx/esm/api")).register();
  await (await load("apps/web/server/main.ts")).main(asked.start);
} else {
  await buildServer();
  if ("command" in asked) await (await load("dist/apps/web/server/cli.mjs")).main(asked.command);
  else await (await load("dist/apps/web/server/server.mjs")).main({ ...asked.start, buildPages });
}
