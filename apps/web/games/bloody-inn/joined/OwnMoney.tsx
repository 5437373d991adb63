import { type BloodyInnLedger, standingEntries } from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Joined } from "@/features/companion/joined/JoinedRoute";
import { RequestState } from "@/features/companion/joined/RequestState";
import { ActionBar } from "@/ui/ActionBar";
import { Button, IconButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { CsvButton } from "../ledger/CsvButton";
import type { Verb } from "../ledger/EntryForm";
import { EntrySheet } from "../ledger/EntrySheet";
import { Lines } from "../ledger/Lines";
import { Players } from "../ledger/Players";
import { useDescribe, useHeadline } from "../ledger/useDescribe";
import { plainEntry, VerbButtons } from "../ledger/VerbButtons";

/** Everyone's money, and under the thumb the verbs for this player's own. */
export function OwnMoney({ joined, seat }: { joined: Joined<BloodyInnLedger>; seat: Seat }): ReactNode {
  const t = useTranslations("ledger");
  const undo = useTranslations("common")("undo");
  const { view, nameOf, play, setRefusal, pending, refusal } = joined;
  const { book, lines } = view;
  const describe = useDescribe(nameOf);
  const [sheet, setSheet] = useState<Verb | "lines" | null>(null);
  const open = (next: typeof sheet): void => {
    setRefusal(null);
    setSheet(next);
  };
  const start = (verb: Verb): void => {
    const entry = plainEntry(book, verb, seat);
    if (entry) void play(entry);
    else open(verb);
  };

  // Others may have entered things since, so Undo here strikes this player's own last line out.
  const standing = standingEntries(lines);
  const own = standing.findLastIndex((entry, index) => entry !== null && lines[index]?.by === seat);
  // After a morning that is a correction, and the host's to make.
  const ownEntry = standing.slice(own).some((entry) => entry?.type === "morning") ? null : standing[own];
  const last = lines.at(-1);
  const takenBack = last?.undone && last.by === seat && last.entry;
  const state = (pending || refusal) && <RequestState {...joined} />;

  return (
    <main className="mx-auto flex w-full max-w-xl grow flex-col gap-2">
      <div className="flex items-center justify-between">
        <h1 aria-live="polite" className="text-2xl">
          {useHeadline(book, nameOf)}
        </h1>
        <IconButton icon="list" label={t("title")} onClick={() => open("lines")} className="-mr-2" />
      </div>
      <Players {...{ book, nameOf }} chosen={seat} className="" />
      <ActionBar className={`gap-1.5! pt-3! ${book.phase === "scoring" ? "hidden!" : ""}`}>
        <Notice tone="hint">{takenBack && t("takenBack", { entry: describe(takenBack) })}</Notice>
        {!sheet && state}
        {ownEntry && (
          <Button
            look="quiet"
            icon="undo"
            onClick={() => play({ type: "amend", line: own + 1, entry: null })}
            className="justify-start! text-left! text-sm"
          >
            {undo}: {describe(ownEntry)}
          </Button>
        )}
        <p aria-hidden className="text-center text-sm font-semibold text-candle">
          {t("ownEntries", { name: nameOf(seat) })}
        </p>
        <VerbButtons book={book} name={nameOf(seat)} onVerb={start} />
      </ActionBar>
      {sheet === "lines" ? (
        <Sheet
          large
          title={t("title")}
          onClose={() => open(null)}
          footer={<CsvButton {...{ view, nameOf }} corrected={undefined} />}
        >
          <Lines {...{ view, nameOf }} />
        </Sheet>
      ) : (
        sheet && (
          <EntrySheet
            desk={{ ...joined, tableId: joined.id, by: seat }}
            verb={sheet}
            seat={seat}
            state={state}
            onClose={() => open(null)}
          />
        )
      )}
    </main>
  );
}
