import { install, run } from "./workspace.mjs";

const [program = "", ...args] = process.argv.slice(2);
await install();
process.exit((await run(program, args)).code);
