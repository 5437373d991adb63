import { type Refusal, refuse } from "@nightkeeper/engine/core";
import { isInKakaoTalk } from "@/device/in-app";
import type { Locale } from "@/i18n/locales";
import { rpc, rpcAsCookie } from "@/network/rpc";
import { noticeSettings } from "./preferences";

export type Obstacle = "plainHttp" | "inApp" | "installFirst" | "unsupported" | "blocked";

/** A browser with no push service to reach, or a worker that will not install, never answers. */
const PATIENCE_MS = 20_000;

/** An iPad calls itself a Mac. */
const isAppleMobile = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** What keeps this browser from taking notices, if anything. */
export function obstacleToPush(): Obstacle | null {
  if (!isSecureContext) return "plainHttp";
  if (isInKakaoTalk()) return "inApp";
  if (!("PushManager" in window && "Notification" in window))
    return isAppleMobile() ? "installFirst" : "unsupported";
  return Notification.permission === "denied" ? "blocked" : null;
}

async function subscribe(locale: Locale, server: typeof rpc): Promise<Refusal | null> {
  const [{ pushManager }, key] = await Promise.all([
    navigator.serviceWorker.ready,
    server.notices.key.query(),
  ]);
  const wanted = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await pushManager.subscribe(wanted).catch(async (error: Error) => {
    // It was made for another key, as when the site's database was started afresh.
    if (error.name !== "InvalidStateError") return null;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(wanted);
  });
  if (!subscription) return refuse("pushFailed");
  const { endpoint = "", expirationTime, keys: { p256dh = "", auth = "" } = {} } = subscription.toJSON();
  return server.notices.subscribe.mutate({ endpoint, expirationTime, keys: { p256dh, auth }, locale });
}

/** Call it from a tap: only then may a page ask for the permission. */
export async function startNotices(locale: Locale): Promise<Refusal | null> {
  if ((await Notification.requestPermission()) !== "granted") return null;
  const refusal = await Promise.race([
    subscribe(locale, rpc),
    new Promise<Refusal>((resolve) => setTimeout(resolve, PATIENCE_MS, refuse("pushFailed"))),
  ]);
  noticeSettings.set({ on: refusal === null });
  return refusal;
}

/** A subscription may have expired, and its owner may have signed in or changed the language. It makes nobody a guest. */
export async function renewNotices(locale: Locale): Promise<void> {
  if (obstacleToPush() || Notification.permission !== "granted") noticeSettings.set({ on: false });
  else await subscribe(locale, rpcAsCookie);
}

/** A server that cannot be told now learns it from the push service. */
export async function stopNotices(): Promise<void> {
  noticeSettings.set({ on: false });
  const subscription = await (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
  if (!subscription) return;
  const { endpoint } = subscription;
  await Promise.allSettled([
    subscription.unsubscribe(),
    rpcAsCookie.notices.unsubscribe.mutate({ endpoint }),
  ]);
}
