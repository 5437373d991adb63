/** Why a move was not made. Screens turn the code and its figures into a sentence. */
export interface Refusal<Code extends string = string> {
  refused: Code;
  figures?: Record<string, number>;
}

export function refuse<Code extends string>(code: Code, figures?: Record<string, number>): Refusal<Code> {
  return figures ? { refused: code, figures } : { refused: code };
}

export function isRefusal(outcome: unknown): outcome is Refusal {
  return typeof outcome === "object" && outcome !== null && "refused" in outcome;
}

/** Refusals that are about the table and not about one game's rules. */
export const TABLE_REFUSALS = [
  "notNow",
  "malformed",
  "playerCount",
  "nameEmpty",
  "nameTooLong",
  "nameTaken",
  "nothingToUndo",
  "undoPastReveal",
  "noSuchCode",
  "tableLocked",
  "tableFull",
  "portraitTaken",
  "alreadyStarted",
  "hostOnly",
  "notYourSeat",
  "seatInUse",
  "removed",
  "notAway",
  "removeOnlyAway",
  "borrowedRole",
  "ratedMatch",
  "othersNotHere",
  "pauseHolds",
  "voteHolds",
  "leavingEnds",
  "voteDecides",
  "playersDecide",
  "nobodyToAsk",
  "seatGone",
  "seatRefused",
  "gaveUp",
  "tablePaused",
  "termsChanged",
  "matchOver",
  "cannotTalk",
  "chatTooLong",
  "hintsUnratedOnly",
  "tooFast",
  "tooManyTables",
  "tableTooLong",
  "noMoreExtras",
  "storageFull",
  "historyFull",
  "tooManyNames",
  "storageDown",
  "loginTaken",
  "passwordLength",
  "wrongPassword",
  "wrongCurrentPassword",
  "wrongRecovery",
  "alreadySignedUp",
  "claimSpent",
  "ownerOnly",
  "nameLinked",
  "nameHasPast",
  "oneNameEach",
  "secretsSeen",
  "didNotArrive",
  "dateInFuture",
  "fileEmpty",
  "fileTooLarge",
  "fileEncoding",
  "fileCutOff",
  "fileIsCsv",
  "fileNotOurs",
  "fileTooNew",
  "fileDamaged",
  "fileNoPlays",
  "fileIsNotice",
  "fileIsCollection",
  "sameMatch",
  "linkedApart",
  "gameNameEmpty",
  "gameNameTaken",
  "tooManyGames",
  "textTooLong",
] as const;
export type TableRefusal = (typeof TABLE_REFUSALS)[number];
