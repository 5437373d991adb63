import { type BloodyInnLedger, bloodyInnLedger, type LedgerOptions } from "@nightkeeper/engine/bloody-inn";
import type { ModuleTypes } from "@nightkeeper/engine/registry";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { LeftBehind } from "@/features/companion/LeftBehind";
import type { CompanionRecord } from "@/features/companion/record";
import { SyncState } from "@/features/companion/SyncState";
import { ShareButton } from "@/features/companion/sharing/ShareButton";
import { useCompanion } from "@/features/companion/useCompanion";
import { CorrectionNotice } from "@/features/history/CorrectionNotice";
import { useCorrection } from "@/features/history/useCorrection";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button, IconButton, LinkButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { TableFrame } from "@/ui/TableFrame";
import { InnFinal } from "../InnResult";
import { useAnnouncement } from "./Announcer";
import { Board } from "./Board";
import { carryOver } from "./carry-over";
import { LedgerSheets, type OpenSheet } from "./LedgerSheets";
import { useDescribe } from "./useDescribe";

interface Props {
  record: CompanionRecord<ModuleTypes["bloody-inn/ledger"]>;
  onRematch(options: LedgerOptions, names: string[]): void;
}

export function Ledger({ record, onRematch }: Props): ReactNode {
  const t = useTranslations();
  const refusalText = useRefusalText();
  const companion = useCompanion<BloodyInnLedger>(record, bloodyInnLedger);
  const history = useCorrection(record.keys?.follow, companion.view.book.result);
  const { view, nameOf } = companion;
  const { book, opening } = view;
  const describe = useDescribe(nameOf);
  const [sheet, setSheet] = useState<OpenSheet | null>(null);
  const [dayOfSheet, setDayOfSheet] = useState(book.day);
  // Another tab has settled this morning, and one more tap would settle the next.
  if (sheet?.name === "morning" && dayOfSheet !== book.day) setSheet(null);
  const [finishedOnArrival] = useState(book.result !== null);
  const open = (next: OpenSheet | null): void => {
    companion.setRefusal(null);
    setSheet(next);
    setDayOfSheet(book.day);
  };
  const notice = (
    <CorrectionNotice history={history} nameOf={nameOf} game="bloody-inn" matchId={record.table.id} />
  );
  useAnnouncement(
    sheet?.name === "morning"
      ? "morning"
      : book.phase === "evening" || book.phase === "night"
        ? book.phase
        : null,
  );

  return (
    <TableFrame
      status={t("bloodyInn.progress", { season: book.season, day: book.day })}
      actions={
        <>
          <IconButton icon="list" label={t("ledger.title")} onClick={() => open({ name: "lines" })} />
          <ShareButton companion={companion} />
          <SyncState companion={companion} />
          <IconButton icon="menu" label={t("common.menu")} onClick={() => open({ name: "menu" })} />
        </>
      }
    >
      <LeftBehind companion={companion} describe={describe} carryOver={carryOver} />
      {book.result ? (
        <main className="flex grow flex-col">
          <InnFinal
            result={book.result}
            corrected={history.standings}
            nameOf={nameOf}
            staged={!finishedOnArrival}
          >
            <Button
              look="main"
              onClick={() =>
                onRematch(
                  { ...opening.options, followTurns: book.followTurns, firstPlayer: null },
                  companion.record.names,
                )
              }
            >
              {t("common.rematch")}
            </Button>
            {record.borrowed && (
              <p className="text-center text-sm text-muted">{t("companion.borrowedRematch")}</p>
            )}
            <div className="grid grid-cols-2 gap-2">
              <Button icon="undo" onClick={() => companion.play({ type: "undo" })}>
                {t("common.undo")}
              </Button>
              <LinkButton href="/tonight" icon="moon">
                {t("common.titles.tonight")}
              </LinkButton>
            </div>
            <Notice>{!sheet && refusalText(companion.refusal)}</Notice>
            {notice}
          </InnFinal>
        </main>
      ) : (
        <>
          {notice}
          {/* An open sheet shows its own refusals. */}
          <Board companion={sheet ? { ...companion, refusal: null } : companion} open={open} />
        </>
      )}
      {sheet && (
        <LedgerSheets key={sheet.name} corrected={history.standings} {...{ companion, sheet, open }} />
      )}
    </TableFrame>
  );
}
