import type { Manifest } from "../manifest";
import { DRAWINGS } from "./drawings";
import { en } from "./messages/en";
import { ko } from "./messages/ko";
import { PICTURES } from "./pictures";

const screens = (): Promise<typeof import("./screens")> => import("./screens");

export const manifest: Manifest<"last-night", typeof en, typeof PICTURES> = {
  id: "last-night",
  icon: "detective",
  score: { signed: true },
  messages: { en, ko },
  pictures: PICTURES,
  drawings: DRAWINGS,
  pages: {
    narrator: {
      load: async () => (await screens()).NarratorPage,
      title: "narrator",
      namespaces: [
        "companion",
        "correction",
        "cues",
        "lastNight",
        "lastNightCompanion",
        "narrator",
        "portraits",
        "refusals",
      ],
      offline: true,
    },
    table: {
      load: async () => (await screens()).JoinedPage,
      title: "narrator",
      namespaces: ["cues", "joined", "lastNight", "lastNightCompanion", "refusals"],
    },
    live: {
      load: async () => (await screens()).LivePage,
      title: "live",
      namespaces: [
        "connection",
        "cues",
        "lastNight",
        "lastNightLive",
        "live",
        "narrator",
        "notices",
        "portraits",
        "refusals",
        "stage",
      ],
    },
    replay: {
      load: async () => (await screens()).ReplayPage,
      title: "replay",
      namespaces: ["cues", "history", "lastNight", "lastNightLive", "live", "refusals", "replay", "stage"],
    },
    rules: {
      load: async () => (await import("./reference/RulesPage")).RulesPage,
      title: "rules",
      namespaces: [],
      offline: true,
    },
    print: {
      load: async () => (await import("./reference/PrintPage")).PrintPage,
      title: "print",
      namespaces: ["lastNightPrint"],
      offline: true,
    },
  },
  tablePages: { "last-night/companion": "narrator", "last-night/digital": "live" },
  joinedPages: { "last-night/companion": "table" },
  tile: { withCards: { page: "narrator", icon: "cards" }, links: { rules: "rules", print: "print" } },
  pastMatch: { load: async () => (await screens()).PastMatch, namespaces: ["lastNight"] },
  statistics: { load: async () => (await screens()).Statistics, namespaces: ["lastNightStatistics"] },
};
