import { isRefusal, type Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useDraft } from "@/storage/useDraft";
import { ActionBar } from "@/ui/ActionBar";
import { Button } from "@/ui/Button";
import { Resumed } from "@/ui/Resumed";
import type { Desk } from "./desk";
import { EntryForm, type Verb } from "./EntryForm";
import { type Answers, entryOf, fieldsOf } from "./fields";

interface Props {
  desk: Desk;
  type: Verb | "morning" | "score";
  seat?: Seat;
  onEntered?(): void;
}

/** What unsent answers are about. A burial is made in one tap, so an old choice of annex must not wait in it. */
function occasionOf({ view: { book, lines }, by }: Desk, type: Props["type"], seat: Seat): string {
  if (type === "morning") return `day ${book.day}`;
  // What someone else enters meanwhile must not change a choice that is on show here.
  const own = lines.filter((line) => line.by === by);
  return type === "correction" || type === "score" ? "" : `seat ${seat} after line ${own.length}`;
}

/** The form for the next line. Its answers outlive a reload, and a sheet that is closed to look at the players. */
export function NewEntry({ desk, type, seat = 0, onEntered }: Props): ReactNode {
  const t = useTranslations("ledger");
  const { view, tableId, nameOf, play, setRefusal } = desk;
  const { book } = view;
  const [draft, keep, discard] = useDraft<{ occasion: string; answers: Answers } | null>(
    `ledger.${tableId}.${type}${type === "correction" ? seat : ""}`,
    null,
  );
  const occasion = occasionOf(desk, type, seat);
  const answers = draft?.occasion === occasion ? draft.answers : {};
  // An adjustment may have waited for days.
  const [resumed, setResumed] = useState(type === "correction" && draft !== null);
  // A scoring that was undone or struck out opens with its counts.
  const from = type === "score" ? view.lines.findLast(({ entry }) => entry?.type === type)?.entry : null;
  const fields = fieldsOf(from ?? null, { ...answers, type, seat });

  const set = (changed: Answers): void => {
    setRefusal(null);
    keep({ occasion, answers: { ...answers, ...changed } });
  };
  const confirm = async (last: Answers = {}): Promise<void> => {
    const entry = entryOf(book, { ...fields, ...last });
    if (isRefusal(entry)) return setRefusal(entry);
    if (!(await play(entry))) return;
    // A morning's answers stay until the next one's replace them, for when it is undone.
    if (type !== "morning") discard();
    onEntered?.();
  };
  const button = (label: string): ReactNode => (
    <Button look="main" onClick={() => confirm()}>
      {label}
    </Button>
  );

  return (
    <>
      {resumed && (
        <Resumed
          text={t("amend.resumed")}
          action={t("amend.startAgain")}
          onDiscard={() => {
            discard();
            setResumed(false);
            setRefusal(null);
          }}
        />
      )}
      <EntryForm {...{ book, fields, nameOf, set, confirm }} />
      {type === "correction" && button(t("correction.enter"))}
      {type === "score" && <div className="sticky bottom-2 grid">{button(t("showScores"))}</div>}
      {type === "morning" && (
        <ActionBar className="-bottom-4! -mt-4 -mb-4 from-panel">{button(t("morning.confirm"))}</ActionBar>
      )}
    </>
  );
}
