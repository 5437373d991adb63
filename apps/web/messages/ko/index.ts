import account from "./account.json";
import bloodyInn from "./bloody-inn.json";
import bloodyInnLive from "./bloody-inn-live.json";
import bloodyInnRules from "./bloody-inn-rules.json";
import common from "./common.json";
import companion from "./companion.json";
import connection from "./connection.json";
import correction from "./correction.json";
import cues from "./cues.json";
import history from "./history.json";
import home from "./home.json";
import lastNight from "./last-night.json";
import lastNightCompanion from "./last-night-companion.json";
import lastNightLive from "./last-night-live.json";
import lastNightPrint from "./last-night-print.json";
import lastNightRules from "./last-night-rules.json";
import ledger from "./ledger.json";
import live from "./live.json";
import narrator from "./narrator.json";
import { refusals } from "./refusals";

export const ko = {
  bloodyInn,
  bloodyInnRules,
  common,
  companion,
  correction,
  connection,
  cues,
  home,
  lastNight,
  lastNightCompanion,
  lastNightPrint,
  lastNightRules,
  ledger,
  narrator,
  refusals,
  lastNightLive,
  live,
  bloodyInnLive,
  account,
  history,
};
