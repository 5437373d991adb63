import { type Refusal, refuse as refuseAnything, type TableRefusal } from "../../core";

export const LAST_NIGHT_REFUSALS = [
  "notSeated",
  "killCardsImpossible",
  "cannotBeSuspect",
  "noSuchEvidence",
  "mustAccuse",
  "cannotReceiveGift",
  "giftFirst",
  "pointCardCount",
  "pointCardsExceeded",
  "nothingToPeekAt",
  "tooManySeats",
  "notInHand",
  "tooManyClaims",
] as const;

/** Takes only the codes that screens have a sentence for. */
export const refuse: (
  code: (typeof LAST_NIGHT_REFUSALS)[number] | TableRefusal,
  figures?: Record<string, number>,
) => Refusal = refuseAnything;
