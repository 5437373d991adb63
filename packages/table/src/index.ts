export { applyCommand } from "./apply-command";
export { type ChatLine, channelsOf, viewChat } from "./chat";
export { type Command, command } from "./commands";
export { applyConsequences, nextDeadline, passTime } from "./consequences";
export { Draft } from "./draft";
export { type GameView, viewerOf, viewGame } from "./game-view";
export { type HomeEntry, homeEntry } from "./home";
export { forgetUser, mergeUser } from "./identity";
export { isBotsTurn, type LiveMove, playAsBot, playAsPerson } from "./moves";
export { isStillNews, NOTICE_KINDS, type Notice, noticesOf } from "./notices";
export { belongsTo, isRemoved, portraitsAt } from "./people";
export { lastSeenBy, notePresence, type Processes } from "./presence";
export { countsForRating, isRated } from "./rating";
export { readRoom } from "./read-room";
export { type Changes, parseOptions } from "./ready";
export { refuse } from "./refusal";
export { type Lineup, rematchOf } from "./rematch";
export { type Connection, type Motion, newRoom, portrait, type Room, type Timer, timer, way } from "./room";
export {
  type MemberView,
  type RequestView,
  type RoomView,
  type VoteView,
  viewRoom,
} from "./room-view";
export { addSeat, checkVacancy, MOST_MEMBERS, start } from "./seats";
export {
  type LiveTable,
  newTable,
  promptsOf,
  rulesOf,
  type Stage,
  stageOf,
  tableClock,
} from "./table";
