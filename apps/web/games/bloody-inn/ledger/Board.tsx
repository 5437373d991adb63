import { type BloodyInnLedger, playerAt, whoseAction } from "@nightkeeper/engine/bloody-inn";
import type { Seat } from "@nightkeeper/engine/core";
import { refuse } from "@nightkeeper/engine/core";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Companion } from "@/features/companion/useCompanion";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { Button, IconButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { useKeys } from "@/ui/useKeys";
import { TurnTimer } from "./Announcer";
import { VERB_ICONS, type Verb } from "./EntryForm";
import type { OpenSheet } from "./LedgerSheets";
import { Lines } from "./Lines";
import { NewEntry } from "./NewEntry";
import { Players } from "./Players";
import { useDescribe, useHeadline } from "./useDescribe";

interface Props {
  companion: Companion<BloodyInnLedger>;
  open(sheet: OpenSheet): void;
}

/** The main screen: a player, then a verb. Following turns chooses the player by itself. */
export function Board({ companion, open }: Props): ReactNode {
  const t = useTranslations("ledger");
  const all = useTranslations();
  const refusalText = useRefusalText();
  const { view, nameOf, record, play } = companion;
  const { book } = view;
  const describe = useDescribe(nameOf);
  const headline = useHeadline(book, nameOf);
  const [tapped, setTapped] = useState<{ seat: Seat; at: number }>();

  const due = book.followTurns ? whoseAction(book) : null;
  const stillChosen = tapped && (!book.followTurns || tapped.at === record.entries.length);
  const seat = stillChosen ? tapped.seat : (due ?? book.first);
  const choose = (chosen: Seat): void =>
    setTapped({ seat: (chosen + book.players.length) % book.players.length, at: record.entries.length });

  const start = (verb: Verb): void => {
    // A third action is possible, but only on purpose: for a player who was tapped first.
    const nightIsOver = book.followTurns && due === null && !stillChosen;
    if (nightIsOver && verb !== "correction" && verb !== "roomService")
      companion.setRefusal(refuse("nightIsOver"));
    else if (verb === "bribe" || verb === "pass") void play({ type: verb, seat });
    else if (verb === "kill" && playerAt(book, seat).perks.killMany === 0)
      void play({ type: verb, seat, corpses: 1 });
    else open({ name: "entry", verb, seat });
  };

  const scoring = book.phase === "scoring";
  const evening = book.followTurns && book.phase === "evening";
  const advance = (): void => (evening ? void play({ type: "nightfall" }) : open({ name: "morning" }));
  useKeys({
    ...(!scoring && { " ": advance }),
    ArrowLeft: () => play({ type: "undo" }),
    ArrowRight: () => play({ type: "redo" }),
    ArrowUp: () => choose(seat - 1),
    ArrowDown: () => choose(seat + 1),
  });

  const last = view.lines.findLast(({ undone }) => !undone);
  const lastText =
    last &&
    (last.amends === null
      ? last.entry && describe(last.entry)
      : describe({ type: "amend", line: last.amends, entry: last.entry }));
  const freshDay = book.phase === "evening" && book.season === 2;

  return (
    <main className="flex grow flex-col gap-2 wide:grid wide:grid-cols-2 wide:grid-rows-[auto_1fr_auto] wide:gap-x-10 wide:pb-6">
      <div className="flex items-center justify-between gap-3 wide:col-start-2">
        <h1 aria-live="polite" className="text-2xl wide:text-4xl">
          {headline}
        </h1>
        {book.phase === "night" && due !== null && <TurnTimer since={record.entries.at(-1)?.at ?? 0} />}
      </div>
      <div className="wide:col-start-1 wide:row-span-3 wide:row-start-1 wide:self-center">
        <Players
          book={book}
          nameOf={nameOf}
          chosen={scoring ? null : seat}
          {...(!scoring && { onChoose: choose })}
        />
      </div>
      <div className="relative hidden grow overflow-hidden mask-b-from-80% sm:block wide:col-start-2">
        <div className="absolute inset-0">
          <Lines view={view} nameOf={nameOf} latest={6} />
        </div>
      </div>
      <ActionBar
        className={`gap-1.5! pt-3! pb-1! wide:static wide:col-start-2 wide:bg-none ${scoring ? "static!" : ""}`}
      >
        <Notice>{refusalText(companion.refusal)}</Notice>
        {scoring ? (
          <NewEntry companion={companion} type="score" />
        ) : (
          <>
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
            {book.followTurns && stillChosen && seat !== due && (
              <p aria-hidden className="text-center text-sm font-semibold text-candle wide:text-lg">
                {t("entriesFor", { name: nameOf(seat) })}
              </p>
            )}
            <fieldset
              aria-label={t("entriesFor", { name: nameOf(seat) })}
              className="grid min-w-0 grid-cols-4 gap-1.5"
            >
              {(Object.keys(VERB_ICONS) as Verb[]).map((verb) => (
                <Button
                  key={verb}
                  icon={VERB_ICONS[verb]}
                  onClick={() => start(verb)}
                  className="flex-col gap-0.5! px-0! text-sm *:text-lg *:text-candle wide:text-lg wide:*:text-2xl"
                >
                  {t(`verbs.${verb}`)}
                </Button>
              ))}
            </fieldset>
          </>
        )}
        <div className="flex items-center gap-1">
          <IconButton
            icon="undo"
            label={lastText ? `${all("common.undo")}: ${lastText}` : all("common.undo")}
            onClick={() => play({ type: "undo" })}
          />
          {view.redo.length > 0 && (
            <IconButton icon="redo" label={t("redo")} onClick={() => play({ type: "redo" })} />
          )}
          <p role="status" className="line-clamp-2 min-w-0 grow text-sm leading-tight text-muted">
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
