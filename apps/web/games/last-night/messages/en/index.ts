import about from "./about.json" with { type: "json" };
import cues from "./cues.json" with { type: "json" };
import lastNight from "./last-night.json" with { type: "json" };
import lastNightCompanion from "./last-night-companion.json" with { type: "json" };
import lastNightLive from "./last-night-live.json" with { type: "json" };
import lastNightPrint from "./last-night-print.json" with { type: "json" };
import lastNightRules from "./last-night-rules.json" with { type: "json" };
import lastNightStatistics from "./last-night-statistics.json" with { type: "json" };
import refusals from "./refusals.json" with { type: "json" };

export const en = {
  about,
  cues,
  refusals,
  namespaces: {
    lastNightCompanion,
    lastNightLive,
    lastNightPrint,
    lastNightRules,
    lastNightStatistics,
    lastNight,
  },
};
