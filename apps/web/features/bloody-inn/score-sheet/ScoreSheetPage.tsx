"use client";

import { type BloodyInnScoreSheet, bloodyInnScoreSheet, PLAYERS } from "@nightkeeper/engine/bloody-inn";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { CompanionRoute, showTable } from "@/features/companion/CompanionRoute";
import { openTable } from "@/features/companion/moves";
import type { CompanionRecord } from "@/features/companion/record";
import { SetupPage } from "@/features/companion/SetupPage";
import { SyncState } from "@/features/companion/SyncState";
import { useCompanion } from "@/features/companion/useCompanion";
import { useSeating } from "@/features/companion/useSeating";
import { usePreference } from "@/lib/preference";
import { Button, LinkButton } from "@/ui/Button";
import { TableFrame } from "@/ui/TableFrame";
import { InnFinal } from "../InnResult";
import { ledgerOptions } from "../ledger/preferences";
import { RuleSetForm } from "../RuleSetForm";
import { SheetForm } from "./SheetForm";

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
      title={t("common.titles.score")}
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

function ScoreSheet({ record }: { record: CompanionRecord }): ReactNode {
  const t = useTranslations();
  const companion = useCompanion<BloodyInnScoreSheet>(record, bloodyInnScoreSheet);
  const { result } = companion.view;
  const [correcting, setCorrecting] = useState(false);
  const [finishedOnArrival] = useState(result !== null);
  return (
    <TableFrame status={t("common.games.bloody-inn")} actions={<SyncState companion={companion} />}>
      <main className="flex grow flex-col gap-3">
        {result && !correcting ? (
          <InnFinal
            result={result}
            nameOf={companion.nameOf}
            staged={!finishedOnArrival && record.entries.length === 1}
          >
            <div className="grid grid-cols-2 gap-2">
              <Button icon="edit" onClick={() => setCorrecting(true)}>
                {t("ledger.verbs.correction")}
              </Button>
              <LinkButton href="/" icon="home">
                {t("common.home")}
              </LinkButton>
            </div>
          </InnFinal>
        ) : (
          <SheetForm companion={companion} onDone={() => setCorrecting(false)} />
        )}
      </main>
    </TableFrame>
  );
}
