import { normalizeText, type Refusal } from "../../core";
import { refuse } from "./refusals";

const AMOUNT = /^([+\-−–]?) ?(\d{1,3}) ?(?:f|fr\.?|francs?|₣|프랑)?$/i;

/** Reads francs as people type them: `12`, `-3 F`, `12프랑`, full-width digits. */
export function parseAmount(typed: string): number | Refusal {
  const [, sign, digits] = AMOUNT.exec(normalizeText(typed)) ?? [];
  if (digits === undefined) return refuse("notAnAmount");
  return sign && sign !== "+" ? 0 - Number(digits) : Number(digits);
}
