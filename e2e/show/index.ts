import { inn } from "./inn";
import { lastNight } from "./last-night";
import { mafia } from "./mafia";
import { ledgerMirror, narratorMirror } from "./mirrors";

/** Each takes a table through the moments of its show, which `show.spec.ts` checks and the screenshots photograph. */
export const SHOWS = {
  "last-night": lastNight,
  inn,
  mafia,
  "narrator-mirror": narratorMirror,
  "ledger-mirror": ledgerMirror,
};
