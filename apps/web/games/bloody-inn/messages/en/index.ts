import about from "./about.json" with { type: "json" };
import bloodyInn from "./bloody-inn.json" with { type: "json" };
import bloodyInnLive from "./bloody-inn-live.json" with { type: "json" };
import bloodyInnReview from "./bloody-inn-review.json" with { type: "json" };
import bloodyInnRules from "./bloody-inn-rules.json" with { type: "json" };
import bloodyInnStatistics from "./bloody-inn-statistics.json" with { type: "json" };
import cues from "./cues.json" with { type: "json" };
import ledger from "./ledger.json" with { type: "json" };
import refusals from "./refusals.json" with { type: "json" };

export const en = {
  about,
  cues,
  refusals,
  namespaces: { bloodyInnLive, bloodyInnReview, bloodyInnRules, bloodyInnStatistics, bloodyInn, ledger },
};
