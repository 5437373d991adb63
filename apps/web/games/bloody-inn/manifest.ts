import type { Manifest } from "../manifest";
import { DRAWINGS } from "./drawings";
import { en } from "./messages/en";
import { ko } from "./messages/ko";
import { PICTURES } from "./pictures";

const screens = (): Promise<typeof import("./screens")> => import("./screens");

const ON_THE_BOARD = ["bloodyInn", "bloodyInnLive", "cues", "live", "refusals"] as const;
const LOOKING_BACK = [...ON_THE_BOARD, ...(["bloodyInnReview", "history", "replay"] as const)];

export const manifest: Manifest<"bloody-inn", typeof en, typeof PICTURES> = {
  id: "bloody-inn",
  icon: "inn",
  score: { unit: "F" },
  messages: { en, ko },
  pictures: PICTURES,
  drawings: DRAWINGS,
  pages: {
    ledger: {
      load: async () => (await screens()).LedgerPage,
      title: "ledger",
      namespaces: [
        "bloodyInn",
        "companion",
        "correction",
        "cues",
        "ledger",
        "narrator",
        "portraits",
        "refusals",
      ],
      offline: true,
    },
    table: {
      load: async () => (await screens()).JoinedPage,
      title: "ledger",
      namespaces: ["bloodyInn", "cues", "joined", "ledger", "refusals"],
    },
    follow: {
      load: async () => (await screens()).FollowPage,
      title: "ledger",
      namespaces: ["bloodyInn", "correction", "cues", "ledger"],
    },
    score: {
      load: async () => (await screens()).ScoreSheetPage,
      title: "score",
      namespaces: ["bloodyInn", "companion", "correction", "cues", "ledger", "portraits", "refusals"],
      offline: true,
    },
    live: {
      load: async () => (await screens()).LivePage,
      title: "live",
      namespaces: [...ON_THE_BOARD, "connection", "narrator", "notices", "portraits"],
    },
    replay: { load: async () => (await screens()).ReplayPage, title: "replay", namespaces: LOOKING_BACK },
    review: { load: async () => (await screens()).ReviewPage, title: "review", namespaces: LOOKING_BACK },
    practice: {
      load: async () => (await screens()).PracticePage,
      title: "practice",
      namespaces: LOOKING_BACK,
    },
    rules: {
      load: async () => (await import("./reference/RulesPage")).RulesPage,
      title: "rules",
      namespaces: [],
      offline: true,
    },
    cards: {
      load: async () => (await import("./reference/CardsPage")).CardsPage,
      title: "cards",
      namespaces: ["bloodyInn"],
      offline: true,
    },
  },
  tablePages: {
    "bloody-inn/ledger": "ledger",
    "bloody-inn/score-sheet": "score",
    "bloody-inn/digital": "live",
  },
  joinedPages: { "bloody-inn/ledger": "table" },
  tile: {
    withCards: { page: "ledger", icon: "quill" },
    links: { coach: "live?coach", rules: "rules", cards: "cards", score: "score" },
  },
  pastMatch: {
    load: async () => (await screens()).PastMatch,
    namespaces: ["bloodyInn", "bloodyInnLive", "ledger"],
  },
  statistics: { load: async () => (await screens()).Statistics, namespaces: ["bloodyInnStatistics"] },
  enteredByDefault: true,
};
