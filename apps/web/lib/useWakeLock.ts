import { useEffect } from "react";

async function fallback(): Promise<{ enable(): Promise<unknown>; disable(): void }> {
  const { default: NoSleep } = await import("nosleep.js");
  return new NoSleep();
}

/**
 * Keeps the screen on. The lock is lost whenever the page is hidden, so it is asked for on each return
 * and, in case that is refused, each tap. Plain HTTP has no lock; there a silent video does the job.
 */
export function useWakeLock(): void {
  useEffect(() => {
    const video = "wakeLock" in navigator ? null : fallback().catch(() => null);
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);

    const ask = (): void => {
      if (document.hidden) return;
      if (video) video.then((player) => player?.enable()).catch(() => {});
      else
        lock = lock
          .then((held) => (held && !held.released ? held : navigator.wakeLock.request("screen")))
          .catch(() => null);
    };
    ask();
    document.addEventListener("visibilitychange", ask);
    document.addEventListener("click", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      document.removeEventListener("click", ask);
      void video?.then((player) => player?.disable());
      void lock.then((held) => held?.release());
    };
  }, []);
}
