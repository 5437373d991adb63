import { on } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { type Asked, type Part, planImport } from "./import-plan";

/** Reading a file of this size takes less time than starting a thread. */
const SMALL_BYTES = 100_000;
const FEW_KNOWN = 5000;

/** One at a time, as reading a file takes several times its size in memory. */
const readers = pLimit(1);

/** The thread ends with its files, and gives that memory back. */
async function* planInThread(asked: Asked): AsyncGenerator<Part> {
  const { upload } = asked;
  const worker = await new Promise<Worker>((started, failed) => {
    const read = (): Promise<unknown> => {
      const own = new Worker(new URL("./import-worker.mjs", import.meta.url), {
        workerData: asked,
        transferList: upload instanceof Uint8Array ? [upload.buffer] : [],
      });
      started(own);
      return new Promise((ended) => own.on("error", failed).once("exit", ended));
    };
    readers(read).catch(failed);
  });
  try {
    for await (const [part] of on(worker, "message")) {
      if (part === null) return;
      yield part;
    }
  } finally {
    await worker.terminate();
  }
}

/** Plans an import without holding up the server's own thread. A few lines of XML can stand for thousands of plays. */
export function planAside(asked: Asked): AsyncIterable<Part> | Iterable<Part> {
  const { upload, known } = asked;
  const pieces = upload instanceof Uint8Array ? [upload] : [upload.contents].flat();
  const isSmall =
    pieces.reduce((bytes, { length }) => bytes + length, 0) <= SMALL_BYTES && known.length <= FEW_KNOWN;
  const mayGrow = (): boolean => pieces.some((piece) => Buffer.from(piece).includes("quantity"));
  return isSmall && !mayGrow() ? planImport(asked) : planInThread(asked);
}
