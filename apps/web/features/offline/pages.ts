/** The pages that open with no network. None of them depends on who asks for it. */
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
  await (await pageCache()).addAll(OFFLINE_PAGES);
}
