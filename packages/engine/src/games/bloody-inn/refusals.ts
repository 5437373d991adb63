import { type Refusal, refuse as refuseAnything, type TableRefusal } from "../../core";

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

/** Takes only the codes that screens have a sentence for. */
export const refuse: (
  code: (typeof BLOODY_INN_REFUSALS)[number] | TableRefusal,
  figures?: Record<string, number>,
) => Refusal = refuseAnything;
