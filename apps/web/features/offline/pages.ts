import { BUILD, BUILD_HEADER } from "../../network/build";

/** A request with this header gets a page with nothing of the visitor's in it, as the copy outlasts a sign-in. */
export const OFFLINE_COPY = "x-offline-copy";

/** A page needs the scripts of its own build, so each build's worker reads only its own copies. */
const PAGE_CACHE = `pages-${BUILD}`;

export const pageCache = (): Promise<Cache> => caches.open(PAGE_CACHE);

async function fetchCopy(path: string): Promise<[string, Response]> {
  const response = await fetch(path, { headers: { [OFFLINE_COPY]: "1" } });
  if (!response.ok || response.headers.get(BUILD_HEADER) !== BUILD)
    throw new Error(`The server has no ${path} of this build.`);
  // An unread body would hold one of the browser's six connections, and the other pages would wait for ever.
  return [path, new Response(await response.blob(), response)];
}

/** Fetches them all afresh, in the language now chosen. If one cannot be had, those already kept stay. */
export async function keepPages(paths: string[]): Promise<void> {
  const copies = await Promise.all(paths.map(fetchCopy));
  const cache = await pageCache();
  await Promise.all(copies.map(([path, copy]) => cache.put(path, copy)));
}

/** The first release kept its copies under plain "pages". */
export async function dropPagesOfOtherBuilds(): Promise<void> {
  for (const name of await caches.keys())
    if (/^pages(-|$)/.test(name) && name !== PAGE_CACHE) await caches.delete(name);
}
