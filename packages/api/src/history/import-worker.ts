import { parentPort, workerData } from "node:worker_threads";
import { isRefusal } from "@nightkeeper/engine/core";
import { planImport } from "./import-plan";

const plan = planImport(workerData);
const batches = isRefusal(plan) ? [] : plan.batches;
parentPort?.postMessage(
  plan,
  batches.flatMap(({ matches, placings }) => [matches.buffer, placings.buffer]),
);
