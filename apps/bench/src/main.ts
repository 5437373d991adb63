import { cpus } from "node:os";
import { parseArgs } from "node:util";
import type { Figures, Settings } from "./benchmark";

const BENCHMARKS: Record<string, () => Promise<{ run(settings: Settings): Promise<Figures> | Figures }>> = {
  engine: () => import("./engine"),
  bots: () => import("./bots"),
  balance: () => import("./balance"),
  temperaments: () => import("./temperaments"),
  review: () => import("./review"),
  history: () => import("./history"),
  server: () => import("./server"),
  heavy: () => import("./heavy"),
  start: () => import("./start"),
  faults: () => import("./faults"),
  voice: () => import("./voice"),
  web: () => import("./web"),
};

export async function main(args: string[], build: Settings["build"]): Promise<void> {
  const { values, positionals } = parseArgs({ args, strict: false });
  const load = BENCHMARKS[positionals.join()];
  if (!load || Object.keys(values).some((flag) => flag !== "json" && flag !== "short")) {
    console.error(`Usage: npm run -s bench -- ${Object.keys(BENCHMARKS).join("|")} [--json] [--short]`);
    process.exit(1);
  }
  const figures = await (await load()).run({ build, short: values.short === true });
  const report = { ...figures, machine: `${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}` };
  if (values.json) console.log(JSON.stringify(report));
  else console.dir(report, { depth: null, breakLength: 120 });
  // Libraries under comparison leave timers running.
  process.stdout.write("", () => process.exit(figures.failed ? 1 : 0));
}
