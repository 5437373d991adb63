import { type Refusal, refuse as refuseAnything, type TableRefusal } from "../../core";

export const MAFIA_REFUSALS = [
  "alreadyWon",
  "tooManyRoles",
  "notAlive",
  "pickAnother",
  "tooManyHands",
  "tooManyStatements",
] as const;

/** Takes only the codes that screens have a sentence for. */
export const refuse: (
  code: (typeof MAFIA_REFUSALS)[number] | TableRefusal,
  figures?: Record<string, number>,
) => Refusal = refuseAnything;
