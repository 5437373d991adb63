"use client";

import {
  type BloodyInnScoreSheet,
  bloodyInnScoreSheet,
  PLAYERS,
  type ScoreSheetMove,
} from "@nightkeeper/engine/bloody-inn";
import type { ModuleTypes } from "@nightkeeper/engine/registry";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { CompanionRoute, showTable } from "@/features/companion/CompanionRoute";
import { EditNamesButton } from "@/features/companion/EditNames";
import { LeftBehind } from "@/features/companion/LeftBehind";
import { openTable } from "@/features/companion/moves";
import type { CompanionRecord } from "@/features/companion/record";
import { SetupPage } from "@/features/companion/SetupPage";
import { SyncState } from "@/features/companion/SyncState";
import { useCompanion } from "@/features/companion/useCompanion";
import { useSeating } from "@/features/companion/useSeating";
import { CorrectionNotice } from "@/features/history/CorrectionNotice";
import { useCorrection } from "@/features/history/useCorrection";
import { usePreference } from "@/storage/preference";
import { useDraft } from "@/storage/useDraft";
import { Button, LinkButton } from "@/ui/Button";
import { TableFrame } from "@/ui/TableFrame";
import { InnFinal } from "../InnResult";
import { ledgerOptions } from "../ledger/preferences";
import { RuleSetForm } from "../RuleSetForm";
import { draftOf, type SheetDraft, SheetForm, useRulesText } from "./SheetForm";

const MODULE = "bloody-inn/score-sheet";

export function ScoreSheetPage(): ReactNode {
  return (
    <CompanionRoute
      module={MODULE}
      rules={bloodyInnScoreSheet}
      setup={<Setup />}
      match={(record) => <ScoreSheet record={record} />}
    />
  );
}

function Setup(): ReactNode {
  const t = useTranslations();
  const seating = useSeating(PLAYERS);
  const { followTurns: _, ...options } = usePreference(ledgerOptions);
  return (
    <SetupPage
      title={t("games.bloody-inn.titles.score")}
      seating={seating}
      maxPlayers={PLAYERS.max}
      startLabel={t("ledger.sheet.start")}
      onStart={async (names) => showTable(await openTable(MODULE, bloodyInnScoreSheet, options, names))}
    >
      <section className="panel flex flex-col gap-3 p-4">
        <RuleSetForm options={options} onChange={ledgerOptions.set} />
      </section>
    </SetupPage>
  );
}

function ScoreSheet({
  record,
}: {
  record: CompanionRecord<ModuleTypes["bloody-inn/score-sheet"]>;
}): ReactNode {
  const t = useTranslations();
  const companion = useCompanion<BloodyInnScoreSheet>(record, bloodyInnScoreSheet);
  const { result } = companion.view;
  const rulesText = useRulesText(companion.view.options);
  const history = useCorrection(record.keys?.follow, result);
  const [kept, keep, discard] = useDraft<{ after: number; sheet: SheetDraft } | null>(
    `score-sheet.${record.table.id}`,
    null,
  );
  // A result that another device has entered since comes before what was typed here.
  const draft = kept?.after === record.entries.length ? kept.sheet : null;
  const setDraft = (sheet: SheetDraft): void => keep({ after: record.entries.length, sheet });
  const [finishedOnArrival] = useState(result !== null);
  const describe = ({ players }: ScoreSheetMove): string =>
    t("ledger.sheet.filled", {
      cash: players.map(({ cash }, seat) => `${companion.nameOf(seat)} ${cash}F`).join(", "),
    });
  const notice = (
    <CorrectionNotice
      history={history}
      nameOf={companion.nameOf}
      game="bloody-inn"
      matchId={record.table.id}
    />
  );
  return (
    <TableFrame
      status={rulesText}
      actions={
        <>
          <EditNamesButton companion={companion} iconOnly />
          <SyncState companion={companion} />
        </>
      }
    >
      <LeftBehind companion={companion} describe={describe} />
      <main className="flex grow flex-col gap-3">
        {result && !draft ? (
          <InnFinal
            result={result}
            corrected={history.standings}
            nameOf={companion.nameOf}
            staged={!finishedOnArrival && record.entries.length === 1}
          >
            <div className="grid grid-cols-2 gap-2">
              <Button icon="edit" onClick={() => setDraft(draftOf(companion.view))}>
                {t("ledger.verbs.correction")}
              </Button>
              <LinkButton href="/tonight" icon="moon">
                {t("common.titles.tonight")}
              </LinkButton>
            </div>
            {notice}
          </InnFinal>
        ) : (
          <>
            {notice}
            <SheetForm
              companion={companion}
              draft={draft ?? draftOf(companion.view)}
              onChange={setDraft}
              onDone={discard}
            />
          </>
        )}
      </main>
    </TableFrame>
  );
}
