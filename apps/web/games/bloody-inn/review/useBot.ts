import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "react";
import type { BotInWorker } from "./bot.worker";

interface Thinking {
  bot?: Remote<BotInWorker>;
  /** Its script could not be loaded, as with no connection. */
  failed?: boolean;
}

/** The hard bot, in a worker that ends with the component. */
export function useBot(): Thinking {
  const [thinking, setThinking] = useState<Thinking>({});
  useEffect(() => {
    const worker = new Worker(new URL("./bot.worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("error", () => setThinking({ failed: true }));
    setThinking({ bot: wrap<BotInWorker>(worker) });
    return () => worker.terminate();
  }, []);
  return thinking;
}
