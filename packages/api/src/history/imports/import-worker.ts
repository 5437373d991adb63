import { parentPort, workerData } from "node:worker_threads";
import { planImport } from "./import-plan";

for (const part of planImport(workerData))
  parentPort?.postMessage(
    part,
    "batch" in part ? [part.batch.matches.buffer, part.batch.placings.buffer] : [],
  );
parentPort?.postMessage(null);
