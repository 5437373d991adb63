import { isRefusal, type Refusal } from "../../../core";
import { CARDS, type CardType } from "../cards";
import type { Amendment, Entry } from "../schemas";
import type { Book } from "./book";
import { fold, type Line, standingEntries, standingEntry, withAmendments } from "./lines";
import type { LedgerView } from "./rules";

// What a screen needs to know of a correction before it sends one.

/** What a line said last, even if it has since been struck out. */
export function lastEntryAt(lines: readonly Line[], number: number): Entry | null {
  const amendment = lines.findLast(({ amends, undone, entry }) => amends === number && !undone && entry);
  return (amendment ?? lines[number - 1])?.entry ?? null;
}

/** The same text for entries that differ only in the order of their fields, or in a `false` that is left out. */
const spelledOut = (entry: Entry | null): string =>
  JSON.stringify(entry, (_, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([, field]) => field !== false)
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value,
  );

export const changesLine = (lines: readonly Line[], { line, entry }: Amendment): boolean =>
  spelledOut(entry) !== spelledOut(standingEntry(lines, line));

const typesToCount = ({ players }: Book): CardType[] =>
  players
    .flatMap(({ annexes }) => annexes.map((name) => CARDS[name]))
    .filter(({ effect }) => effect.bonus?.per === "exitStack")
    .map(({ type }) => type);

export type Review =
  | { verdict: "sound" }
  /** This line could then not have happened. */
  | { verdict: "breaks"; line: number; refusal: Refusal }
  /** The final scoring, at this line, did not ask for a count of the exit stack that it then needs. */
  | { verdict: "needsCount"; line: number };

export function reviewAmendments({ opening, lines, book }: LedgerView, amendments: Amendment[]): Review {
  const amended = withAmendments(lines, amendments, book.day);
  const folded = fold(opening, amended);
  if (isRefusal(folded)) {
    const { line, ...refusal } = folded;
    return { verdict: "breaks", line, refusal };
  }
  const scoring = standingEntries(amended).findIndex((entry) => entry?.type === "score") + 1;
  const counted = typesToCount(book);
  const unasked = scoring > 0 && !amendments.some(({ line }) => line === scoring);
  return unasked && typesToCount(folded.book).some((type) => !counted.includes(type))
    ? { verdict: "needsCount", line: scoring }
    : { verdict: "sound" };
}

/** The earlier line that made this one possible, and that was likely entered for the same wrong player. */
export function lineBehind(lines: readonly Line[], number: number, { refused }: Refusal): number | null {
  const entry = lastEntryAt(lines, number);
  if (!entry || !("seat" in entry)) return null;
  const gave = (earlier: Entry | null): boolean => {
    if (earlier?.type === "kill") return refused === "noCorpse" && earlier.seat === entry.seat;
    if (earlier?.type !== "build") return false;
    const { rank, effect } = CARDS[earlier.card];
    return entry.type === "bury"
      ? refused === "annexesFull" && earlier.seat === entry.owner && rank > 0
      : refused === "noServiceToken" && earlier.seat === entry.seat && effect.places === "service";
  };
  const index = standingEntries(lines)
    .slice(0, number - 1)
    .findLastIndex(gave);
  return index < 0 ? null : index + 1;
}
