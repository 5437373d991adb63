import {
  type Amendment,
  amendedBy,
  type BloodyInnLedger,
  type Book,
  bookBefore,
  changesLine,
  type Entry,
  lastEntryAt,
  lineBehind,
  reviewAmendments,
  withAmendments,
} from "@nightkeeper/engine/bloody-inn";
import { isRefusal, type Refusal, refuse } from "@nightkeeper/engine/core";
import { useState } from "react";
import type { Companion } from "@/features/companion/useCompanion";
import { useDraft } from "@/storage/useDraft";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { type Answers, entryOf, type Fields, fieldsOf } from "./fields";

interface Draft {
  /** The line on show. */
  line: number;
  answers: Answers;
  /** Corrections of other lines, which cannot be made without this one. */
  held: Amendment[];
}

export interface Amending extends Omit<Draft, "answers"> {
  from: Entry | null;
  /** As it stood before the line, with the held corrections made. */
  book: Book;
  fields: Fields;
  /** Whether the sheet opened on answers from earlier. */
  resumed: boolean;
  refusal: Refusal | null;
  /** The line that could be corrected along with this one, to lift the refusal. */
  offer: { line: number; accept(): void } | null;
  set(answers: Answers): void;
  confirm(answers?: Answers): void;
  strike(): void;
  discard(): void;
}

/** Corrects a line, going on to any other that must change with it. Nothing is entered until all of it is sound. */
export function useAmending(
  companion: Companion<BloodyInnLedger>,
  first: number,
  onDone: () => void,
): Amending {
  const { view, record, play } = companion;
  const { lines, opening } = view;
  // Answers are about the line as it stands, and not about a version that has since replaced it.
  const version = amendedBy(lines).get(first) ?? first;
  const untouched: Draft = { line: first, answers: {}, held: [] };
  const [draft, keep, forget] = useDraft(`ledger.${record.table.id}.line.${first}.${version}`, untouched);
  const [resumed, setResumed] = useState(draft !== untouched);
  const [problem, setProblem] = useState<Pick<Amending, "refusal" | "offer"> | null>(null);

  const { line, answers, held } = draft;
  const amended = withAmendments(lines, held, view.book.day);
  const book = bookBefore(opening, amended, line);
  const from = lastEntryAt(amended, line);
  const fields = fieldsOf(from, answers);
  const others = held.filter((amendment) => amendment.line !== line);

  const change = (changed: Draft): void => {
    keep(changed);
    setProblem(null);
    companion.setRefusal(null);
  };
  const goOn = (to: number, holding: Amendment[]): void => {
    guardAgainstDoubleTap();
    change({ line: to, answers: {}, held: holding });
  };
  const save = async (entry: Entry | null): Promise<void> => {
    const all = [...others, { line, entry }].sort((a, b) => a.line - b.line);
    const review = reviewAmendments(view, all);
    if (review.verdict === "needsCount") return goOn(review.line, all);
    if (review.verdict === "breaks") {
      const here = review.line === line;
      const next = here ? lineBehind(lines, line, review.refusal) : review.line;
      return setProblem({
        refusal: here ? review.refusal : refuse("breaksLaterLine", { line: review.line }),
        offer: next === null ? null : { line: next, accept: () => goOn(next, all) },
      });
    }
    const [amendment, ...together] = all.filter((each) => changesLine(lines, each));
    if (!amendment) guardAgainstDoubleTap();
    else if (!(await play({ type: "amend", ...amendment, ...(together.length > 0 && { together }) }))) return;
    forget();
    onDone();
  };
  const set = (changed: Answers): void => change({ ...draft, answers: { ...answers, ...changed } });

  return {
    ...{ line, from, book, fields, resumed, set },
    held: others,
    refusal: problem?.refusal ?? companion.refusal,
    offer: problem?.offer ?? null,
    confirm(last = {}) {
      set(last);
      const entry = entryOf(book, { ...fields, ...last });
      if (isRefusal(entry)) setProblem({ refusal: entry, offer: null });
      else void save(entry);
    },
    strike: () => void save(null),
    discard() {
      forget();
      setResumed(false);
      setProblem(null);
    },
  };
}
