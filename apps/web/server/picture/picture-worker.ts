import { readFile } from "node:fs/promises";
import { parentPort, workerData } from "node:worker_threads";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import FILES from "./picture-files.json" with { type: "json" };

/** The build copies each file beside the server. From source it is still in its package. */
const read = (name: keyof typeof FILES): Promise<Buffer> =>
  readFile(
    new URL(import.meta.url.endsWith(".ts") ? `../../node_modules/${FILES[name]}` : name, import.meta.url),
  );

await initWasm(read("resvg.wasm"));
const fontBuffers = await Promise.all([read("text.woff2"), read("title.woff2")]);
parentPort?.postMessage(new Resvg(workerData, { font: { fontBuffers } }).render().asPng());
