import { inn } from "./inn";
import { lastNight } from "./last-night";
import { ledgerMirror, narratorMirror } from "./mirrors";

/** Each takes a table through the moments of its show, which `show.spec.ts` checks and the screenshots photograph. */
export const SHOWS = {
  "last-night": lastNight,
  inn,
  "narrator-mirror": narratorMirror,
  "ledger-mirror": ledgerMirror,
};
