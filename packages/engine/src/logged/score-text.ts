import { normalizeText } from "../core";
import { PLAY_LIMITS } from "./play";

const UNIT = / ?(?:f|francs?|프랑|점|pts?|points?|vp)$/i;
const THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const TOKEN = /[\d.,]+|\S/g;
const SPELLINGS: Record<string, string> = { "−": "-", "–": "-", "×": "*", x: "*", X: "*", "÷": "/" };

const numberOf = (digits: string): number =>
  Number(THOUSANDS.test(digits) ? digits.replaceAll(",", "") : digits.replace(",", "."));

/** Sums of decimals would otherwise show as 0.30000000000000004. */
export const roundScore = (score: number): number => Number(score.toFixed(4)) + 0;

/**
 * A score as people write it: `12`, `−2`, `21,7`, `1,200`, `3점`, or a sum such as `12+7-3` or `4*(2+1)`.
 * A sum that breaks off, as `86+84+`, counts as far as it goes. Null for anything else, and for nothing.
 */
export function readScore(typed: string): number | null {
  const text = normalizeText(typed).replace(UNIT, "");
  const tokens = (text.length > 2000 ? [] : (text.match(TOKEN) ?? [])).map((each) => SPELLINGS[each] ?? each);
  while (/^[-+*/=]$/.test(tokens.at(-1) ?? "")) tokens.pop();
  let at = 0;
  const take = (...signs: string[]): string | undefined =>
    signs.includes(tokens[at] ?? "") ? tokens[at++] : undefined;

  function factor(): number {
    const sign = take("+", "-");
    if (sign) return sign === "-" ? -factor() : factor();
    if (!take("(")) return numberOf(tokens[at++] ?? "none");
    const inner = sum();
    return take(")") ? inner : Number.NaN;
  }
  function product(): number {
    let value = factor();
    for (let sign = take("*", "/"); sign; sign = take("*", "/"))
      value = sign === "*" ? value * factor() : value / factor();
    return value;
  }
  function sum(): number {
    let value = product();
    while (tokens[at] === "+" || tokens[at] === "-") value += product();
    return value;
  }

  const score = sum();
  return at === tokens.length && Math.abs(score) <= PLAY_LIMITS.score ? roundScore(score) : null;
}
