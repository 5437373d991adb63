import { parentPort, workerData } from "node:worker_threads";
import { planImport } from "./import-plan";

for (const part of planImport(workerData))
  parentPort?.postMessage(part, "count" in part ? [part.matches.buffer, part.placings.buffer] : []);
parentPort?.postMessage(null);
