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
export type { ListedGame } from "./history/games/games";
export type { HistoryFilter, MatchPage, Replay } from "./history/history";
export type { Counts, FilePreview } from "./history/imports/preview";
export type { NightMatch, NightSummary } from "./history/nights/summary";
export type { Companion, GameTally, Overview } from "./history/overview/overview";
export type { RegularView } from "./history/people/regulars";
export type { PlayInput } from "./history/plays";
export type { Kind, MatchRecord, PlayerRecord, ShownMatch } from "./history/record";
export type { Leaderboard, PlayerStatistics } from "./history/statistics";
export type { Progress } from "./history/tasks";
export type { ListedRecording } from "./narration/recordings";
export type { NarratedScreen } from "./narration/screen";
export type { ListedScript } from "./narration/scripts";
export type { NoticePayload } from "./notices/sender";
export { asBatch } from "./plumbing/batches";
export { Encoded } from "./plumbing/encoded";
export { LIMITS } from "./plumbing/limits";
export { logFailure, logger } from "./plumbing/logger";
export { openSite } from "./plumbing/site";
export { type AppRouter, appRouter } from "./routers";
export type { Context } from "./routers/trpc";
export { createServices, type Services } from "./services";
export type { PublicTable, SyncOutcome, TableKeys, WholeTable } from "./tables/companion/companion-tables";
export type { Broadcast, SyncInput, TableHeader } from "./tables/companion/inputs";
export type { JoinedTable, Sharing } from "./tables/companion/joining";
export type { OpenInput } from "./tables/live/inputs";
export type { Invitation, PublicLobby } from "./tables/live/live-tables";
export type { Push } from "./tables/live/watch";
export type { TableSummary } from "./tables/store/rows";
export type { OwnTable } from "./tables/table-list";
