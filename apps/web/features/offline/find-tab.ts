/** Firefox lets a worker open a window for only a second after the tap. */
const PATIENCE_MS = 600;

/**
 * In the service worker: the tab that shows a table, unless it is asleep. The tabs are asked,
 * as a worker knows only the address at which each was loaded.
 */
export function findTab<Tab extends Pick<MessagePort, "postMessage">>(
  tabs: Tab[],
  table: string,
): Promise<Tab | null> {
  return new Promise((resolve) => {
    setTimeout(() => resolve(null), PATIENCE_MS);
    for (const tab of tabs) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(tab);
      tab.postMessage({ whoShows: table }, [port2]);
    }
  });
}

/** In a table's page: answers `findTab`, until the returned function is called. */
export function answerFor(table: string): () => void {
  const answer = ({ data, ports }: MessageEvent): void => {
    if (data?.whoShows === table) ports[0]?.postMessage(true);
  };
  navigator.serviceWorker?.addEventListener("message", answer);
  return () => navigator.serviceWorker?.removeEventListener("message", answer);
}
