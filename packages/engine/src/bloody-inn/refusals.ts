import { type Refusal, refuse, type TableRefusal } from "../core";

export const BLOODY_INN_REFUSALS = [
  "notAnAmount",
  "notSeated",
  "nothingToChange",
  "cashShort",
  "checksShort",
  "pastTheCap",
  "cashOutOfRange",
  "noCorpse",
  "annexesFull",
  "notBuildable",
  "allCopiesBuilt",
  "noServiceToken",
  "moreGuestsThanKeys",
  "ledgerClosed",
  "nothingToRedo",
  "cannotCorrect",
  "breaksLaterLine",
  "roomTaken",
  "notThere",
  "oneAtATime",
  "tooManyPeasants",
  "guestsOrPeasants",
  "bistroIsSafe",
  "handTooSmall",
  "wrongPayment",
  "chooseRoom",
  "fineChoice",
  "wrongLeavers",
  "cannotTakeBack",
] as const;

export const no: (
  code: (typeof BLOODY_INN_REFUSALS)[number] | TableRefusal,
  figures?: Record<string, number>,
) => Refusal = refuse;
