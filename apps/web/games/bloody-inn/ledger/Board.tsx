import { type BloodyInnLedger, keepsMoneyOnly, whoseAction } from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { refuse } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Companion } from "@/features/companion/useCompanion";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { Button, IconButton } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import { Notice } from "@/ui/Notice";
import { useKeys } from "@/ui/useKeys";
import { TurnTimer } from "./Announcer";
import type { Verb } from "./EntryForm";
import type { OpenSheet } from "./LedgerSheets";
import { LatestLines } from "./Lines";
import { NewEntry } from "./NewEntry";
import { Players } from "./Players";
import { useHeadline, useLineText } from "./useDescribe";
import { plainEntry, VerbButtons } from "./VerbButtons";

interface Props {
  companion: Companion<BloodyInnLedger>;
  open(sheet: OpenSheet): void;
}

/** The main screen. With money only, each player's row has its own verbs; otherwise one set enters for the chosen player. */
export function Board({ companion, open }: Props): ReactNode {
  const t = useTranslations("ledger");
  const all = useTranslations();
  const refusalText = useRefusalText();
  const { view, nameOf, record, play } = companion;
  const { book } = view;
  const lineText = useLineText(view.lines, nameOf);
  const headline = useHeadline(book, nameOf);
  const [tapped, setTapped] = useState<{ seat: Seat; at: number }>();

  const scoring = book.phase === "scoring";
  const guided = book.followTurns && !scoring;
  const moneyOnly = keepsMoneyOnly(book) && !scoring;
  const choosing = !moneyOnly && !scoring;
  const due = guided ? whoseAction(book) : null;
  const stillChosen = tapped && (!guided || tapped.at === record.entries.length);
  const seat = stillChosen ? tapped.seat : (due ?? book.first);
  const choose = (chosen: Seat): void =>
    setTapped({ seat: (chosen + book.players.length) % book.players.length, at: record.entries.length });

  const start = (verb: Verb, actor: Seat): void => {
    const entry = plainEntry(book, verb, actor);
    // A third action is possible, but only on purpose: for a player who was tapped first.
    const nightIsOver = guided && due === null && !stillChosen;
    if (nightIsOver && verb !== "correction" && verb !== "roomService")
      companion.setRefusal(refuse("nightIsOver"));
    else if (entry) void play(entry);
    else open({ name: "entry", verb, seat: actor });
  };
  const verbsOf = (actor: Seat): ReactNode => (
    <VerbButtons book={book} name={nameOf(actor)} onVerb={(verb) => start(verb, actor)} />
  );

  const evening = guided && book.phase === "evening";
  const advance = (): void => (evening ? void play({ type: "nightfall" }) : open({ name: "morning" }));
  useKeys({
    ...(!scoring && { " ": advance }),
    ArrowLeft: () => play({ type: "undo" }),
    ArrowRight: () => play({ type: "redo" }),
    ...(choosing && { ArrowUp: () => choose(seat - 1), ArrowDown: () => choose(seat + 1) }),
  });

  const last = view.lines.findLast(({ undone }) => !undone);
  const lastText = last && lineText(last);
  const freshDay = book.phase === "evening" && book.season === 2;

  return (
    <main
      className={`flex grow flex-col gap-2 wide:grid wide:grid-rows-[auto_1fr_auto] wide:gap-x-10 wide:pb-6 ${moneyOnly ? "wide:grid-cols-[3fr_2fr]" : "wide:grid-cols-2"}`}
    >
      <div
        className={`flex items-center justify-between gap-3 wide:col-start-2 ${moneyOnly ? "narrow:sr-only" : ""}`}
      >
        <h1 aria-live="polite" className="text-2xl wide:text-4xl">
          {headline}
        </h1>
        {book.phase === "night" && due !== null && <TurnTimer since={record.entries.at(-1)?.at ?? 0} />}
      </div>
      <div className="wide:col-start-1 wide:row-span-3 wide:row-start-1 wide:self-center">
        <Players
          book={book}
          nameOf={nameOf}
          chosen={choosing ? seat : null}
          {...(choosing && { onChoose: choose })}
          {...(moneyOnly && { actionsOf: verbsOf })}
        />
      </div>
      <LatestLines {...{ view, nameOf }} className="hidden sm:block" />
      <ActionBar
        className={`gap-1.5! pt-3! pb-1! wide:static wide:col-start-2 wide:bg-none ${scoring ? "static!" : ""}`}
      >
        <Notice>{refusalText(companion.refusal)}</Notice>
        {scoring && <NewEntry desk={{ ...companion, tableId: record.table.id }} type="score" />}
        {freshDay && (
          <Button
            look="quiet"
            icon="stop"
            className="text-sm"
            onClick={() => play({ type: "endGame", early: false })}
          >
            {t(book.rules.shortLastDaySkipped ? "tooFewGuests" : "noGuests")}
          </Button>
        )}
        {guided && stillChosen && seat !== due && (
          <p aria-hidden className="text-center text-sm font-semibold text-candle wide:text-lg">
            {t("entriesFor", { name: nameOf(seat) })}
          </p>
        )}
        {choosing && verbsOf(seat)}
        <div className="flex items-center gap-1">
          <IconButton
            icon="undo"
            label={lastText ? `${all("common.undo")}: ${lastText}` : all("common.undo")}
            onClick={() => play({ type: "undo" })}
          />
          {view.redo.length > 0 && (
            <IconButton icon="redo" label={t("redo")} onClick={() => play({ type: "redo" })} />
          )}
          {last?.by !== undefined && <Icon name="phone" className="shrink-0 text-candle" />}
          <p role="status" className="line-clamp-3 min-w-0 grow text-sm leading-[1.15] text-muted">
            {lastText}
          </p>
          {!scoring && (
            <Button
              look={evening || due === null ? "main" : "plain"}
              icon={evening ? "moon" : "morning"}
              onClick={advance}
              className="min-h-12! shrink-0 px-4! wide:text-xl"
            >
              {t(evening ? "toNight" : "toMorning")}
            </Button>
          )}
        </div>
      </ActionBar>
    </main>
  );
}
