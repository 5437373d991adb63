import type { NoticeWords } from "@/features/offline/notices-in-worker";
import { BROWSER_CATALOGUE } from "./catalogue";
import { MESSAGES } from "./messages";

const modules = Object.entries(BROWSER_CATALOGUE.tablePages);

/** What the service worker needs to put a notice into words, with no page open. */
export const NOTICE_WORDS: NoticeWords = {
  paths: Object.fromEntries(modules.map(([module, { path }]) => [module, path])),
  languages: Object.fromEntries(
    Object.entries(MESSAGES).map(([locale, { notices, games }]) => [
      locale,
      {
        kinds: notices.kinds,
        games: Object.fromEntries(modules.map(([module, { game }]) => [module, games[game].name])),
      },
    ]),
  ),
};
