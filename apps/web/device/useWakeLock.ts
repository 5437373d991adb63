import { useEffect } from "react";

interface Video {
  enable(): Promise<unknown>;
  disable(): void;
}

/** A browser refuses to play until the page has been touched. Older ones cannot say whether it has. */
const mayPlayVideo = (): boolean => navigator.userActivation?.hasBeenActive !== false;

async function fallback(): Promise<Video> {
  const { default: NoSleep } = await import("nosleep.js");
  return new NoSleep();
}

/**
 * Keeps the screen on. The lock is lost whenever the page is hidden, so it is asked for on each return
 * and, in case that is refused, each tap. Plain HTTP has no lock; there a silent video does the job.
 */
export function useWakeLock(): void {
  useEffect(() => {
    let video: Promise<Video | null> | undefined;
    let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);

    const ask = (): void => {
      if (document.hidden) return;
      if ("wakeLock" in navigator)
        lock = lock
          .then((held) => (held && !held.released ? held : navigator.wakeLock.request("screen")))
          .catch(() => null);
      else if (mayPlayVideo()) {
        video ??= fallback().catch(() => null);
        video.then((player) => player?.enable()).catch(() => {});
      }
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
