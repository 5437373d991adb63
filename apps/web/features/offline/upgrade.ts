import { BUILD, BUILD_HEADER, BUILD_PATH, SUSPECT_NEW_BUILD } from "@/network/build";
import { SafeMoment } from "./safe-moment";

const TICK_MS = 2000;
const ASK_EVERY_MS = 60_000;
const PATIENCE_MS = 5000;
const RELOADED_FOR = "nightkeeper.reloaded-for.";

/** Null when the server is away or still starting. */
async function serverBuild(): Promise<string | null> {
  const answer = await fetch(BUILD_PATH, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  return answer?.ok ? answer.headers.get(BUILD_HEADER) : null;
}

/** Reloads the page at the first safe moment after the server has changed its build. */
export function followUpgrades(): void {
  const moment = new SafeMoment();
  let outdated = false;
  let asking = false;
  // The service worker may have served this page from an older build's copy.
  let askAt = navigator.serviceWorker?.controller ? 0 : Date.now() + ASK_EVERY_MS;

  const ask = async (): Promise<void> => {
    askAt = Date.now() + ASK_EVERY_MS;
    // Asked anew just before a reload, which with no server would close the page.
    const build = await serverBuild();
    if (!build) return;
    const knew = outdated;
    // A tab reloads once for each build, so a cache that keeps serving the old page cannot make it loop.
    outdated = build !== BUILD && sessionStorage.getItem(RELOADED_FOR + build) === null;
    if (!outdated) return;
    if (!knew) updateServiceWorker().catch(() => {});
    if (!moment.isNow) return;
    sessionStorage.setItem(RELOADED_FOR + build, "");
    location.reload();
  };
  setInterval(async () => {
    if (asking || !(Date.now() >= askAt || (outdated && moment.isNow))) return;
    asking = true;
    await ask().catch(() => {});
    asking = false;
  }, TICK_MS);

  const askSoon = (): void => {
    askAt = 0;
  };
  for (const type of [SUSPECT_NEW_BUILD, "online", "visibilitychange"]) addEventListener(type, askSoon, true);
}

async function updateServiceWorker(): Promise<void> {
  await (await navigator.serviceWorker?.getRegistration())?.update();
}
