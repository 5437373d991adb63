import account from "./account.json" with { type: "json" };
import common from "./common.json" with { type: "json" };
import companion from "./companion.json" with { type: "json" };
import connection from "./connection.json" with { type: "json" };
import correction from "./correction.json" with { type: "json" };
import credits from "./credits.json" with { type: "json" };
import cues from "./cues.json" with { type: "json" };
import editor from "./editor.json" with { type: "json" };
import history from "./history.json" with { type: "json" };
import home from "./home.json" with { type: "json" };
import joined from "./joined.json" with { type: "json" };
import live from "./live.json" with { type: "json" };
import narrator from "./narrator.json" with { type: "json" };
import night from "./night.json" with { type: "json" };
import notices from "./notices.json" with { type: "json" };
import oldBrowser from "./old-browser.json" with { type: "json" };
import plays from "./plays.json" with { type: "json" };
import portraits from "./portraits.json" with { type: "json" };
import recorder from "./recorder.json" with { type: "json" };
import { refusals } from "./refusals";
import replay from "./replay.json" with { type: "json" };
import scripts from "./scripts.json" with { type: "json" };
import stage from "./stage.json" with { type: "json" };

export const en = {
  common,
  companion,
  joined,
  correction,
  connection,
  cues,
  home,
  narrator,
  refusals,
  live,
  notices,
  replay,
  portraits,
  stage,
  account,
  history,
  plays,
  night,
  scripts,
  editor,
  recorder,
  credits,
  oldBrowser,
};
