import { isRefusal, type Refusal } from "../../core";
import { no } from "../refusals";
import type { Entry } from "../schemas";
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

/** Works the book out afresh. A refusal names the line that could not be written. */
export function fold(opening: Opening, lines: readonly Line[]): Fold | (Refusal & { line: number }) {
  const book = openBook(opening);
  const postings: Fold["postings"] = [];
  for (let number = 1; number <= lines.length; number++) {
    const entry = standingEntry(lines, number);
    const posting = entry && write(book, entry);
    if (isRefusal(posting)) return { ...posting, line: number };
    postings.push(posting);
  }
  return { book, postings };
}

/** The book as it stood before a line, which is what an amendment to that line is written into. */
export function bookBefore(opening: Opening, lines: readonly Line[], number: number): Book {
  const book = openBook(opening);
  for (let earlier = 1; earlier < number; earlier++) {
    const entry = standingEntry(lines, earlier);
    if (entry) write(book, entry);
  }
  return book;
}

export function checkAmendable(lines: readonly Line[], number: number): Refusal | null {
  const line = lines[number - 1];
  return !line || line.undone || line.amends !== null ? no("cannotCorrect") : null;
}
