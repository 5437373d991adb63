import type { Manifest } from "../manifest";
import { DRAWINGS } from "./drawings";
import { en } from "./messages/en";
import { ko } from "./messages/ko";
import { PICTURES } from "./pictures";

const screens = (): Promise<typeof import("./screens")> => import("./screens");

const AT_A_TABLE = ["cues", "mafia", "narrator", "portraits", "refusals"] as const;

export const manifest: Manifest<"mafia", typeof en, typeof PICTURES> = {
  id: "mafia",
  icon: "mafia",
  score: {},
  messages: { en, ko },
  pictures: PICTURES,
  drawings: DRAWINGS,
  pages: {
    narrator: {
      load: async () => (await screens()).NarratorPage,
      title: "narrator",
      namespaces: [...AT_A_TABLE, "companion", "mafiaCompanion"],
      offline: true,
    },
    live: {
      load: async () => (await screens()).LivePage,
      title: "live",
      namespaces: [...AT_A_TABLE, "connection", "live", "mafiaLive", "notices", "stage"],
    },
    replay: {
      load: async () => (await screens()).ReplayPage,
      title: "replay",
      namespaces: ["cues", "history", "live", "mafia", "mafiaLive", "refusals", "replay", "stage"],
    },
    rules: {
      load: async () => (await import("./RulesPage")).RulesPage,
      title: "rules",
      namespaces: [],
      offline: true,
    },
  },
  tablePages: { "mafia/companion": "narrator", "mafia/digital": "live" },
  tile: { withCards: { page: "narrator", icon: "moon" }, links: { rules: "rules" } },
  pastMatch: { load: async () => (await screens()).PastMatch, namespaces: ["mafia"] },
  statistics: { load: async () => (await screens()).Statistics, namespaces: ["mafiaStatistics"] },
};
