import about from "./about.json";
import bloodyInn from "./bloody-inn.json";
import bloodyInnLive from "./bloody-inn-live.json";
import bloodyInnRules from "./bloody-inn-rules.json";
import bloodyInnStatistics from "./bloody-inn-statistics.json";
import cues from "./cues.json";
import ledger from "./ledger.json";
import refusals from "./refusals.json";

export const en = {
  about,
  cues,
  refusals,
  namespaces: { bloodyInnLive, bloodyInnRules, bloodyInnStatistics, bloodyInn, ledger },
};
