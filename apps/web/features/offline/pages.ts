/** A request with this header gets a page with nothing of the visitor's in it, as the copy outlasts a sign-in. */
export const OFFLINE_COPY = "x-offline-copy";

/** The pages that open with no network. */
export const OFFLINE_PAGES = [
  "/",
  "/last-night/narrator",
  "/last-night/rules",
  "/last-night/print",
  "/bloody-inn/ledger",
  "/bloody-inn/score",
  "/bloody-inn/rules",
  "/bloody-inn/cards",
  "/offline",
];

const PAGE_CACHE = "pages";

export const pageCache = (): Promise<Cache> => caches.open(PAGE_CACHE);

/** Fetches them all afresh, in the language now chosen. */
export async function keepPages(): Promise<void> {
  const headers = { [OFFLINE_COPY]: "1" };
  await (await pageCache()).addAll(OFFLINE_PAGES.map((path) => new Request(path, { headers })));
}
