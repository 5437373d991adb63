import about from "./about.json";
import cues from "./cues.json";
import lastNight from "./last-night.json";
import lastNightCompanion from "./last-night-companion.json";
import lastNightLive from "./last-night-live.json";
import lastNightPrint from "./last-night-print.json";
import lastNightRules from "./last-night-rules.json";
import lastNightStatistics from "./last-night-statistics.json";
import refusals from "./refusals.json";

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
