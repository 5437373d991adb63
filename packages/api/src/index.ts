export type {
  Changes,
  ChatLine,
  Command,
  GameView,
  HomeEntry,
  MemberView,
  Motion,
  RequestView,
  RoomView,
  Timer,
  VoteView,
} from "@nightkeeper/table";
export type { Account } from "./accounts/accounts";
export type { TicketOffer } from "./accounts/identities";
export type { EndedSession, Session } from "./accounts/sessions";
export { Encoded } from "./encoded";
export type { HistoryFilter, MatchPage, Replay } from "./history/history";
export type { Kind, MatchRecord, PlayerRecord, ShownMatch } from "./history/record";
export type { Leaderboard, PlayerStatistics } from "./history/statistics";
export { LIMITS } from "./limits";
export type { OpenInput } from "./live/inputs";
export type { Invitation, PublicLobby } from "./live/live-tables";
export type { Push } from "./live/watch";
export { logFailure, logger } from "./logger";
export { type AppRouter, appRouter } from "./router";
export { createServices, type Services } from "./services";
export { openSite } from "./site";
export type { PublicTable, SyncOutcome, TableKeys, WholeTable } from "./tables/companion-tables";
export type { SyncInput, TableHeader } from "./tables/inputs";
export type { TableSummary } from "./tables/stored";
export type { OwnTable } from "./tables/table-list";
export type { Context } from "./trpc";
