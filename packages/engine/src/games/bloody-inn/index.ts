export * from "./amount";
export * from "./books";
export * from "./cards";
export * from "./deprecated";
export * from "./digital/actions";
export * from "./digital/choices";
export * from "./digital/coach";
export { play, setupInn } from "./digital/day";
export * from "./digital/foresee";
export { exitCounts, policeInRooms, rentDue } from "./digital/morning";
export * from "./digital/rules";
export * from "./digital/standing";
export * from "./digital/state";
export * from "./digital/view";
export * from "./honours";
export * from "./ledger/amendments";
export * from "./ledger/book";
export * from "./ledger/closing";
export { changesMoney, checkBuild, type Posting, preview } from "./ledger/entries";
export {
  amendedBy,
  bookBefore,
  checkAmendable,
  type Line,
  standingEntries,
  standingEntry,
  withAmendments,
} from "./ledger/lines";
export { expectedMorning, guestsPaying } from "./ledger/morning";
export * from "./ledger/rules";
export * from "./purse";
export { BLOODY_INN_REFUSALS } from "./refusals";
export type { InnOptions } from "./rule-sets";
export * from "./rule-sets";
export type {
  Amendment,
  Entry,
  InnMove,
  LedgerMove,
  LedgerOptions,
  Morning,
  ScoreSheetMove,
} from "./schemas";
export * from "./score-sheet";
export * from "./scoring";
