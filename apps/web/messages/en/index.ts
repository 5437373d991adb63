import account from "./account.json";
import common from "./common.json";
import companion from "./companion.json";
import connection from "./connection.json";
import correction from "./correction.json";
import cues from "./cues.json";
import history from "./history.json";
import home from "./home.json";
import live from "./live.json";
import narrator from "./narrator.json";
import { refusals } from "./refusals";

export const en = {
  common,
  companion,
  correction,
  connection,
  cues,
  home,
  narrator,
  refusals,
  live,
  account,
  history,
};
