import { isRefusal, itemAt, type Refusal, type Seat } from "../../../core";
import { refuse } from "../refusals";
import type { Amendment, Entry } from "../schemas";
import { type Book, type Opening, openBook } from "./book";
import { type Posting, write } from "./entries";

/** Lines are only ever added, and are numbered from 1. One that is undone or amended stays on show. */
export interface Line {
  /** Null on a line that strikes another out. */
  entry: Entry | null;
  /** The earlier line whose place this one's entry takes. */
  amends: number | null;
  undone: boolean;
  day: number;
  /** Made in one move with the line before it, and so undone and redone with it. */
  joined?: true;
  /** The player who entered it on their own phone. */
  by?: Seat;
}

export interface Fold {
  book: Book;
  /** By line; null where a line has no effect of its own. An amendment's is at the line that it amends. */
  postings: (Posting | null)[];
}

/** The entry that now stands at a line: its latest amendment's, or its own. */
export function standingEntry(lines: readonly Line[], number: number): Entry | null {
  const line = lines[number - 1];
  if (!line || line.undone || line.amends !== null) return null;
  return (lines.findLast(({ amends, undone }) => amends === number && !undone) ?? line).entry;
}

/** For each line that stands corrected, the number of its latest amendment. */
export function amendedBy(lines: readonly Line[]): Map<number, number> {
  const latest = new Map<number, number>();
  for (const [index, { amends, undone }] of lines.entries())
    if (amends !== null && !undone) latest.set(amends, index + 1);
  return latest;
}

/** Every line's `standingEntry`, in one pass. */
export function standingEntries(lines: readonly Line[]): (Entry | null)[] {
  const latest = amendedBy(lines);
  return lines.map(({ amends, undone }, index) =>
    undone || amends !== null ? null : itemAt(lines, (latest.get(index + 1) ?? index + 1) - 1).entry,
  );
}

export function withAmendments(
  lines: readonly Line[],
  amendments: readonly Amendment[],
  day: number,
): Line[] {
  const added = amendments.map(
    ({ line, entry }, index): Line => ({
      entry,
      amends: line,
      undone: false,
      day,
      ...(index > 0 && { joined: true }),
    }),
  );
  return [...lines, ...added];
}

/** Works the book out afresh. A refusal names the line that could not be written. */
export function fold(opening: Opening, lines: readonly Line[]): Fold | (Refusal & { line: number }) {
  const book = openBook(opening);
  const postings: Fold["postings"] = [];
  for (const [index, entry] of standingEntries(lines).entries()) {
    const posting = entry && write(book, entry);
    if (isRefusal(posting)) return { ...posting, line: index + 1 };
    postings.push(posting);
  }
  return { book, postings };
}

/** The book as it stood before a line, which is what an amendment to that line is written into. */
export function bookBefore(opening: Opening, lines: readonly Line[], number: number): Book {
  const book = openBook(opening);
  for (const entry of standingEntries(lines).slice(0, number - 1)) if (entry) write(book, entry);
  return book;
}

export function checkAmendable(lines: readonly Line[], number: number): Refusal | null {
  const line = lines[number - 1];
  return !line || line.undone || line.amends !== null ? refuse("cannotCorrect") : null;
}
