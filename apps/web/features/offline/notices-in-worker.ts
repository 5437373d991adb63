import type { NoticePayload } from "@nightkeeper/api";
import { findTab } from "./find-tab";

/** By language: a title for each kind of notice, and each module's game. */
export interface NoticeWords {
  paths: Record<string, string>;
  languages: Record<string, { kinds: Record<NoticePayload["kind"], string>; games: Record<string, string> }>;
}

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

// The app is type-checked against the DOM, whose types clash with a worker's.
declare const self: {
  registration: {
    showNotification(title: string, options: NotificationOptions & { renotify: boolean }): Promise<void>;
  };
  clients: {
    matchAll(options: {
      type: "window";
    }): Promise<(Pick<MessagePort, "postMessage"> & { focus(): Promise<unknown> })[]>;
    openWindow(url: string): Promise<unknown>;
  };
  addEventListener(
    type: "push",
    listener: (event: Lasting & { data: { json(): NoticePayload } }) => void,
  ): void;
  addEventListener(
    type: "notificationclick",
    listener: (event: Lasting & { notification: Notification }) => void,
  ): void;
};

async function show(
  { kind, module, table, others, locale, waiting }: NoticePayload,
  words: NoticeWords,
): Promise<void> {
  const language = words.languages[locale];
  await self.registration.showNotification(`${language?.kinds[kind]} · ${language?.games[module]}`, {
    body: others.join(", "),
    lang: locale,
    icon: "/app-icon-192.png",
    // A table has one notice on show, and a later one rings again.
    tag: table,
    renotify: true,
    data: `${words.paths[module]}?table=${table}`,
  });
  if ("setAppBadge" in navigator) await navigator.setAppBadge(waiting);
}

/** Another tab may be in the middle of a game, so only the table's own is used. */
async function open({ tag, data }: Notification): Promise<unknown> {
  const own = await findTab(await self.clients.matchAll({ type: "window" }), tag);
  return own ? own.focus() : self.clients.openWindow(data);
}

export function listenForNotices(words: NoticeWords): void {
  self.addEventListener("push", (event) => event.waitUntil(show(event.data.json(), words)));
  self.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(open(event.notification));
  });
}
