import { once } from "node:events";
import { Worker } from "node:worker_threads";

export type Png = Uint8Array<ArrayBuffer>;

const KEPT = 16;

/** A link in a group chat is opened by many at once, and all ask for the same picture. */
const drawn = new Map<string, Promise<Png>>();
let last: Promise<unknown> = Promise.resolve();

async function drawInThread(svg: string): Promise<Png> {
  const worker = new Worker(new URL("./picture-worker.mjs", import.meta.url), { workerData: svg });
  const [png] = await once(worker, "message").finally(() => worker.terminate());
  return png;
}

/** One at a time, each in a thread that ends with it, so that no table waits and no memory is kept. */
export function drawPicture(svg: string): Promise<Png> {
  const png = drawn.get(svg) ?? last.then(() => drawInThread(svg));
  if (!drawn.has(svg)) last = png.catch(() => drawn.delete(svg));
  drawn.set(svg, png);
  for (const old of [...drawn.keys()].slice(0, -KEPT)) drawn.delete(old);
  return png;
}
