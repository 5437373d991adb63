import about from "./about.json" with { type: "json" };
import cues from "./cues.json" with { type: "json" };
import mafia from "./mafia.json" with { type: "json" };
import mafiaCompanion from "./mafia-companion.json" with { type: "json" };
import mafiaLive from "./mafia-live.json" with { type: "json" };
import mafiaRules from "./mafia-rules.json" with { type: "json" };
import mafiaStatistics from "./mafia-statistics.json" with { type: "json" };
import refusals from "./refusals.json" with { type: "json" };

export const en = {
  about,
  cues,
  refusals,
  namespaces: { mafia, mafiaCompanion, mafiaLive, mafiaRules, mafiaStatistics },
};
