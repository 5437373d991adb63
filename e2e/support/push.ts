import type { Page } from "@playwright/test";

/** Gives a page the stand-in's subscription, in place of one from the browser's own push service. */
export async function subscribeTo(page: Page, subscription: object) {
  await page.context().addInitScript((json) => {
    const stored = (name: string) => localStorage.getItem(`test.${name}`);
    const made = {
      ...json,
      toJSON: () => json,
      unsubscribe: async () => localStorage.removeItem("test.key"),
    };
    Object.defineProperty(Notification, "permission", { get: () => stored("permission") ?? "default" });
    Notification.requestPermission = async () => {
      localStorage.setItem("test.permission", "granted");
      return "granted";
    };
    PushManager.prototype.getSubscription = async () => stored("key") && made;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      localStorage.setItem("test.key", applicationServerKey);
      return made;
    };
    navigator.setAppBadge = async (count) => void Object.assign(window, { badge: count });
  }, subscription);
}

/** Hands a message to the page's service worker, and gives what that shows. */
export async function shownFor(page: Page, payload: object) {
  const [worker] = page.context().serviceWorkers();
  return worker.evaluate(
    (data) =>
      new Promise((resolve) => {
        let shown = {};
        self.registration.showNotification = async (title, options) => {
          shown = { title, ...options };
        };
        navigator.setAppBadge = async (badge) => resolve({ ...shown, badge });
        const event = new PushEvent("push", { data });
        event.waitUntil = () => {};
        self.dispatchEvent(event);
      }),
    JSON.stringify(payload),
  );
}

/** Playwright's pages are always in view. */
export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { configurable: true, value });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/**
 * Taps a table's notice in the service worker, and gives what that does. Only a real tap may open or focus a window.
 * `patience` slows the worker's clock, so that a tab on a busy machine answers in time.
 */
export function tapNotice(page: Page, notice: { tag: string; data: string }, patience = 1) {
  const [worker] = page.context().serviceWorkers();
  return worker.evaluate(
    ([shown, times]) =>
      new Promise((resolve) => {
        self.realSetTimeout ??= setTimeout.bind(self);
        self.setTimeout = (work, ms) => self.realSetTimeout(work, ms * times);
        let closed = false;
        const notification = { ...shown, close: () => (closed = true) };
        self.clients.openWindow = async (opened) => resolve({ opened, closed });
        WindowClient.prototype.focus = async () => resolve({ focused: true, closed });
        self.dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
      }),
    [notice, patience],
  );
}
