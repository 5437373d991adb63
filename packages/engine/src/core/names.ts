import { type Refusal, refuse } from "./refusal";
import type { Seat } from "./seat";

export const MAX_NAME_LENGTH = 16;

// Joiners and variation selectors are invisible too, but emoji need them.
const INVISIBLE = /(?![\u200d\ufe0f])[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
const FULL_WIDTH = /[\uff01-\uff5e]/g;

/**
 * The one form in which typed or pasted text is compared, measured and stored.
 * Not NFKC, which would turn the Hangul letters of a name like ㅋㅋ into joining forms.
 */
export function normalizeText(text: string): string {
  return text
    .replace(/[^\S\ufeff]/g, " ")
    .replace(INVISIBLE, "")
    .replace(FULL_WIDTH, (wide) => wide.normalize("NFKC"))
    .normalize("NFC")
    .replace(/ +/g, " ")
    .trim();
}

/** Names with the same key would be taken for the same person. */
export function nameKey(name: string): string {
  return normalizeText(name)
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .trim()
    .toLowerCase();
}

/** Counts what a reader sees as characters: a family emoji is one. */
function visibleLength(text: string): number {
  return [...new Intl.Segmenter().segment(text)].length;
}

/** A name that fits a seat at one of our tables. Its end is kept, as that often tells two people apart. */
export function shortName(name: string): string {
  const letters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  if (letters.length <= MAX_NAME_LENGTH) return name;
  return `${letters.slice(0, MAX_NAME_LENGTH - 6).join("")}…${letters.slice(-5).join("")}`;
}

/** The name itself if it is free, or else with the first number that makes it so: "Alex (2)". */
export function freeName(name: string, isTaken: (key: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(nameKey(free)); number++) free = `${name} (${number})`;
  return free;
}

/** Checks a normalised name against those already at the table. */
export function checkName(name: string, others: readonly string[], max = MAX_NAME_LENGTH): Refusal | null {
  const key = nameKey(name);
  if (key === "") return refuse("nameEmpty");
  // One character can carry any number of combining marks, so code units are bounded too.
  if (name.length > max * 12 || visibleLength(name) > max) return refuse("nameTooLong", { max });
  return others.some((other) => nameKey(other) === key) ? refuse("nameTaken") : null;
}

export function checkNames(names: readonly string[], max = MAX_NAME_LENGTH): Refusal | null {
  for (const [index, name] of names.entries()) {
    const refusal = checkName(name, names.slice(0, index), max);
    if (refusal) return refusal;
  }
  return null;
}

/** What a seat goes by when it has no name. */
export const seatLabel = (seat: Seat): string => `#${seat + 1}`;

/** Exactly one name a seat. A seat that lacks one goes by its number, so that no move waits for a name. */
export function namesForSeats(names: readonly string[], seats: number): string[] {
  const all = names.slice(0, seats);
  while (all.length < seats) {
    let label = seatLabel(all.length);
    while (checkName(label, all)) label += "′";
    all.push(label);
  }
  return all;
}

export function checkPlayerCount(count: number, players: { min: number; max: number }): Refusal | null {
  return count < players.min || count > players.max ? refuse("playerCount", { ...players }) : null;
}
