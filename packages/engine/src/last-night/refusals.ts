import { type Refusal, refuse, type TableRefusal } from "../core";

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

export const no: (
  code: (typeof LAST_NIGHT_REFUSALS)[number] | TableRefusal,
  figures?: Record<string, number>,
) => Refusal = refuse;
