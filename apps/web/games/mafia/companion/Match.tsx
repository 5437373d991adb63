import { checkOpening, refuse } from "@nightkeeper/engine/core";
import { type MafiaCompanion, mafiaCompanion, type Story } from "@nightkeeper/engine/mafia";
import type { ModuleTypes } from "@nightkeeper/engine/registry";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { showTable } from "@/features/companion/CompanionRoute";
import { LeftBehind } from "@/features/companion/LeftBehind";
import { openTable } from "@/features/companion/moves";
import type { CompanionRecord } from "@/features/companion/record";
import { SyncState } from "@/features/companion/SyncState";
import { kindOf } from "@/features/companion/undo-targets";
import { useCompanion } from "@/features/companion/useCompanion";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button, IconButton, LinkButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { TableFrame } from "@/ui/TableFrame";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { FinaleColumn } from "../show/FinaleColumn";
import { FinaleVoice } from "../show/FinaleVoice";
import { useFinale } from "../show/useFinale";
import { useProgress } from "../show/useHeadline";
import { DayStep } from "./DayStep";
import { Deal } from "./Deal";
import { Menu } from "./Menu";
import { MiddleNight } from "./MiddleNight";
import { PassedNight } from "./PassedNight";
import { MODULE, type TableProps } from "./table";

export function Match({ record }: { record: CompanionRecord<ModuleTypes["mafia/companion"]> }): ReactNode {
  const t = useTranslations();
  const companion = useCompanion<MafiaCompanion>(record, mafiaCompanion);
  const [menuOpen, setMenuOpen] = useState(false);
  const [entriesOnArrival] = useState(record.entries.length);
  const { view } = companion;
  const { step, story, options, moment } = view;
  // After a reload or an undo, nothing is staged and no night starts by itself.
  const justNow = record.entries.length > entriesOnArrival && !kindOf(record.entries.at(-1)?.move);

  const screen = (): ReactNode => {
    if (story) return <End {...{ companion, story, justNow }} />;
    if (step === "deal") return <Deal companion={companion} />;
    if (step !== "night") return <DayStep key={moment} {...{ companion, justNow }} />;
    return options.device === "middle" ? (
      <MiddleNight {...{ companion, justNow }} />
    ) : (
      <PassedNight companion={companion} />
    );
  };
  return (
    <TableFrame
      status={useProgress(view)}
      actions={
        <>
          <SyncState companion={companion} />
          <IconButton icon="menu" label={t("common.menu")} onClick={() => setMenuOpen(true)} />
        </>
      }
    >
      {/* A pick is listed without its target, which is a secret. */}
      <LeftBehind companion={companion} describe={({ type }) => t(`mafiaCompanion.moves.${type}`)} />
      {screen()}
      {menuOpen && <Menu companion={companion} onClose={() => setMenuOpen(false)} />}
    </TableFrame>
  );
}

function End({ companion, story, justNow }: TableProps & { story: Story; justNow: boolean }): ReactNode {
  const t = useTranslations();
  const refusalText = useRefusalText();
  const { view, nameOf, record } = companion;
  const props = { finale: useFinale(view, story, justNow), view, story, nameOf };
  // Someone who has gone home must not be dealt a role.
  const staying = record.names.filter(
    (_, seat) => !story.deaths.some((death) => death.seat === seat && death.how === "left"),
  );
  const rematch = (): void => {
    guardAgainstDoubleTap();
    openTable(MODULE, mafiaCompanion, view.options, staying).then(showTable, () =>
      companion.setRefusal(refuse("deviceFull")),
    );
  };
  return (
    <>
      <FinaleVoice {...props} />
      <FinaleColumn {...props}>
        <Notice>{refusalText(companion.refusal)}</Notice>
        {!checkOpening(mafiaCompanion, view.options, staying.length) && (
          <Button look="main" onClick={rematch}>
            {t("common.rematch")}
          </Button>
        )}
        {record.borrowed && (
          <p className="text-center text-sm text-muted">{t("companion.borrowedRematch")}</p>
        )}
        <div className="grid grid-cols-2 gap-2 *:px-2!">
          <Button icon="people" onClick={() => history.pushState(null, "", location.pathname)}>
            {t("mafiaCompanion.newTable")}
          </Button>
          <LinkButton href="/tonight" icon="moon">
            {t("common.titles.tonight")}
          </LinkButton>
        </div>
      </FinaleColumn>
    </>
  );
}
