import { refuse } from "@nightkeeper/engine/core";
import {
  keepsSecrets,
  knowsTheGame,
  type LastNightCompanion,
  lastNightCompanion,
} from "@nightkeeper/engine/last-night";
import type { ModuleTypes } from "@nightkeeper/engine/registry";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { showTable } from "@/features/companion/CompanionRoute";
import { LeftBehind } from "@/features/companion/LeftBehind";
import { changeTable, openTable } from "@/features/companion/moves";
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
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { FinalScore } from "../FinalScore";
import { carryOver } from "./carry-over";
import { Introduction } from "./Introduction";
import { MatchSheets } from "./MatchSheets";
import { paceOf } from "./preferences";
import type { SheetName } from "./StepFrame";
import { StepScreen } from "./StepScreen";
import { useProgress } from "./step-words";
import { useMoveText } from "./useMoveText";

interface Props {
  record: CompanionRecord<ModuleTypes["last-night/companion"]>;
  introducing: boolean;
  setIntroducing(on: boolean): void;
}

export function Match({ record, introducing, setIntroducing }: Props): ReactNode {
  const t = useTranslations("lastNightCompanion");
  const all = useTranslations();
  const refusalText = useRefusalText();
  const companion = useCompanion<LastNightCompanion>(record, lastNightCompanion);
  const history = useCorrection(record.keys?.follow, companion.view.result);
  const { view, nameOf } = companion;
  const { step, openCase, closedCases, result } = view;
  const [sheet, openSheet] = useState<SheetName | null>(null);
  const [entriesOnArrival] = useState(record.entries.length);
  const moveText = useMoveText();
  const { table, timers } = record;
  // A table that has no timers of its own takes this device's, so that they can go along to the next.
  useEffect(() => {
    if (!timers)
      changeTable(table.id, (latest) => ({ ...latest, timers: { ...paceOf(latest) } })).catch(() => {});
  }, [table.id, timers]);

  const rematch = (): void => {
    guardAgainstDoubleTap();
    const pace = paceOf(record);
    const kept = { ...pace, short: pace.short || knowsTheGame(view) };
    setIntroducing(false);
    openTable(table.module, lastNightCompanion, view.options, view.seated.map(nameOf), kept).then(
      showTable,
      () => companion.setRefusal(refuse("deviceFull")),
    );
  };

  // A peek or a change of seats is an entry too, but must not start the step's narration again.
  const stepKey = `${record.table.id}:${closedCases.length}:${openCase?.round ?? 0}:${step.name}`;

  const notice = <CorrectionNotice history={history} nameOf={nameOf} game="last-night" matchId={table.id} />;

  return (
    <TableFrame
      status={useProgress(view)}
      actions={
        <>
          {keepsSecrets(view) && !result && (
            <IconButton icon="peek" label={t("peek.title")} onClick={() => openSheet("peek")} />
          )}
          <ShareButton companion={companion} />
          <SyncState companion={companion} />
          <IconButton icon="menu" label={all("common.menu")} onClick={() => openSheet("menu")} />
        </>
      }
    >
      <LeftBehind companion={companion} describe={moveText} carryOver={carryOver} />
      {result ? (
        <main className="flex grow flex-col">
          <FinalScore
            result={result}
            corrected={history.standings}
            view={view}
            nameOf={nameOf}
            staged={record.entries.length > entriesOnArrival}
          >
            <Notice>{refusalText(companion.refusal)}</Notice>
            <Button look="main" onClick={rematch}>
              {all("common.rematch")}
            </Button>
            {record.borrowed && (
              <p className="text-center text-sm text-muted">{all("companion.borrowedRematch")}</p>
            )}
            <div className="grid grid-cols-2 gap-2">
              <Button icon="undo" onClick={() => companion.play({ type: "undo" })}>
                {all("common.undo")}
              </Button>
              <LinkButton href="/tonight" icon="moon">
                {all("common.titles.tonight")}
              </LinkButton>
            </div>
            {notice}
          </FinalScore>
        </main>
      ) : introducing ? (
        <Introduction onDone={() => setIntroducing(false)} />
      ) : (
        <>
          {notice}
          <StepScreen key={stepKey} companion={companion} openSheet={openSheet} />
        </>
      )}
      <MatchSheets
        sheet={sheet}
        openSheet={openSheet}
        companion={companion}
        onIntroduce={() => setIntroducing(true)}
      />
    </TableFrame>
  );
}
