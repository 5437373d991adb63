#!/usr/bin/env node
// The command of the package that `npm run package` makes, in which everything is built already.
import { actAsInstalled, checkNode, readCommandLine } from "./command-line.mjs";

/** @type {(name: string) => Promise<{ main(given: unknown): Promise<void> }>} */
const load = (name) => import(new URL(`../apps/web/server/${name}.mjs`, import.meta.url).href);

const asked = readCommandLine(process.argv.slice(2));
checkNode();
actAsInstalled();
if ("command" in asked) await (await load("cli")).main(asked.command);
else await (await load("server")).main({ ...asked.start, dev: false });
