import { normalizeText } from "@nightkeeper/engine/core";
/** A score as people type it: `12`, ` 12F`, `+3점`, `−2`, full-width digits. Null for anything else. */
export function parseScore(typed: string): number | null {
  const [, sign, digits] =
    /^([+\-−–]?) ?(\d{1,5}) ?(?:f|francs?|프랑|점|pts?|points?)?$/i.exec(normalizeText(typed)) ?? [];
  return digits === undefined ? null : sign && sign !== "+" ? 0 - Number(digits) : Number(digits);
}
