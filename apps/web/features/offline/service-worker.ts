import { CacheFirst, type PrecacheEntry, Serwist, StaleWhileRevalidate } from "serwist";
import { artUrl, SPRITE_URL } from "../../ui/sprite-url";
import { listenForNotices, type NoticeWords } from "./notices-in-worker";
import { dropPagesOfOtherBuilds, keepPages, pageCache } from "./pages";

// The app is type-checked against the DOM, whose types clash with a worker's.
declare const self: {
  __SW_MANIFEST: PrecacheEntry[];
  addEventListener(
    type: "install" | "activate",
    listener: (event: { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
  addEventListener(type: "fetch", listener: (event: Event & { request: Request }) => void): void;
};

/** Written in by the route that builds this worker. */
declare const OFFLINE_PAGES: string[];
declare const ART: string[];
declare const NOTICE_WORDS: NoticeWords;

/** Wi-Fi that has dropped often swallows a request instead of failing it. */
const PATIENCE_MS = 3000;

async function openPage({ request, url }: { request: Request; url: URL }): Promise<Response> {
  const cache = await pageCache();
  const kept = OFFLINE_PAGES.includes(url.pathname)
    ? await cache.match(url.pathname, { ignoreVary: true })
    : undefined;
  const fresh = fetch(request);
  if (!kept)
    return fresh.catch(async () => (await cache.match("/offline", { ignoreVary: true })) ?? Response.error());
  return Promise.race([
    fresh.then(
      (response) => (response.status < 500 ? response : kept),
      () => kept,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept)),
  ]);
}

// Installing only adds. A worker that lacks one page or script never becomes active, and the last one goes on with its own.
self.addEventListener("install", (event) => event.waitUntil(keepPages(OFFLINE_PAGES)));
self.addEventListener("activate", (event) => event.waitUntil(dropPagesOfOtherBuilds()));

// A Web Worker reads its settings from its address's fragment, which an answer from here would drop.
self.addEventListener(
  "fetch",
  (event) => event.request.destination === "worker" && event.stopImmediatePropagation(),
);

listenForNotices(NOTICE_WORDS);

new Serwist({
  precacheEntries: [
    ...self.__SW_MANIFEST,
    ...[SPRITE_URL, ...ART.map(artUrl)].map((url) => ({ url, revision: null })),
  ],
  precacheOptions: { concurrency: 4 },
  skipWaiting: true,
  clientsClaim: true,
  runtimeCaching: [
    {
      matcher: ({ request, url }) => request.mode === "navigate" && !url.pathname.startsWith("/api/"),
      handler: openPage,
    },
    {
      matcher: ({ url }) => url.pathname.startsWith("/clips/"),
      handler: new StaleWhileRevalidate({ cacheName: "clips" }),
    },
    // The fonts come in some 200 pieces, of which a table needs a few.
    {
      matcher: ({ request }) => request.destination === "font",
      handler: new CacheFirst({ cacheName: "fonts" }),
    },
  ],
}).addEventListeners();
