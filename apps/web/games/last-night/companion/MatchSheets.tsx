import { checkStop, type Pace, PLAYERS } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { EditNamesButton } from "@/features/companion/EditNames";
import { seatByName } from "@/features/companion/left-behind";
import { changeTable } from "@/features/companion/moves";
import { SeatList } from "@/features/companion/SeatList";
import { HandOver } from "@/features/companion/SyncState";
import { useSeating } from "@/features/companion/useSeating";
import { SoundCheck } from "@/features/narrator/SoundCheck";
import { useRefusalText } from "@/i18n/useRefusalText";
import { Button, LinkButton } from "@/ui/Button";
import { LanguageSwitch } from "@/ui/LanguageSwitch";
import { Notice } from "@/ui/Notice";
import { Sheet } from "@/ui/Sheet";
import { RevealWarning } from "../RevealWarning";
import { CardsToTake } from "./CardsToTake";
import { PaceSettings } from "./PaceSettings";
import { PeekSheet } from "./PeekSheet";
import { paceOf, tablePace } from "./preferences";
import type { SheetName, StepProps } from "./StepFrame";

interface Props extends Pick<StepProps, "companion"> {
  sheet: SheetName | null;
  openSheet(sheet: SheetName | null): void;
  onIntroduce(): void;
}

/** What can be done beside the current step. */
export function MatchSheets({ sheet, openSheet, companion, onIntroduce }: Props): ReactNode {
  const t = useTranslations();
  const { view, record } = companion;
  const onClose = (): void => openSheet(null);
  const changePace = (change: Partial<Pace>): void => {
    tablePace.set(change);
    void companion.save(
      changeTable(record.table.id, (latest) => ({ ...latest, timers: { ...paceOf(latest), ...change } })),
    );
  };
  const stop = (): void => {
    const refusal = checkStop(view);
    onClose();
    if (refusal) companion.setRefusal(refusal);
    else void companion.play({ type: "stop" });
  };
  const step = view.step.name;

  switch (sheet) {
    case null:
      return null;
    case "peek":
      return <PeekSheet companion={companion} onClose={onClose} />;
    case "reseat":
      return <ReseatSheet companion={companion} onClose={onClose} />;
    case "handOver":
      return <HandOver companion={companion} onClose={onClose} />;
    case "settings":
      return (
        <Sheet title={t("narrator.settings")} onClose={onClose}>
          <PaceSettings pace={paceOf(record)} onChange={changePace} />
          <SoundCheck />
          <p className="text-sm text-muted">{t("lastNightCompanion.pace.nextTime")}</p>
        </Sheet>
      );
    case "menu":
      return (
        <Sheet title={t("common.menu")} onClose={onClose}>
          <div className="grid gap-2 *:justify-start">
            <Button icon="settings" onClick={() => openSheet("settings")}>
              {t("narrator.settings")}
            </Button>
            <LinkButton icon="rules" href="/last-night/rules" target="_blank">
              {t("common.rules")}
            </LinkButton>
            {!view.result && (
              <Button
                icon="candle"
                onClick={() => {
                  onClose();
                  onIntroduce();
                }}
              >
                {t("lastNightCompanion.setup.introduce")}
              </Button>
            )}
            {(step === "roles" || step === "betweenCases") && (
              <Button icon="people" onClick={() => openSheet("reseat")}>
                {t("lastNightCompanion.reseat.title")}
              </Button>
            )}
            <Button icon="phone" onClick={() => openSheet("handOver")}>
              {t("companion.handOver.title")}
            </Button>
            <EditNamesButton companion={companion} />
            <LanguageSwitch look="plain" />
            {step !== "points" && step !== "over" && (
              <Button icon="stop" onClick={stop}>
                {t("companion.stop.action")}
              </Button>
            )}
          </div>
          <p className="hidden text-sm text-muted wide:block">{t("lastNightCompanion.keys")}</p>
        </Sheet>
      );
  }
}

type SheetProps = Pick<Props, "companion"> & { onClose(): void };

function ReseatSheet({ companion, onClose }: SheetProps): ReactNode {
  const t = useTranslations("lastNightCompanion");
  const refusalText = useRefusalText();
  const { view, record, nameOf, play } = companion;
  const seating = useSeating(PLAYERS, { table: record.table.id, seated: view.seated.map(nameOf) });
  const finish = (): void => {
    seating.discard();
    onClose();
  };
  const players = Math.max(PLAYERS.min, seating.names.length);

  const save = async (): Promise<void> => {
    const wanted = seating.confirm();
    if (!wanted) return;
    // Someone who comes back gets their old seat number, and with it their cards.
    const names = [...record.names];
    const seated = wanted.map((name) => seatByName(names, name));
    // With nothing changed there is no entry for Undo to stop at.
    if (seated.join() === view.seated.join() || (await play({ type: "reseat", seated }, names))) finish();
  };
  return (
    <Sheet
      title={t("reseat.title")}
      onClose={finish}
      onDismiss={onClose}
      footer={
        <Button look="main" onClick={save}>
          {t("reseat.save")}
        </Button>
      }
    >
      <p className="text-muted">{t("reseat.text")}</p>
      <Notice>{refusalText(companion.refusal)}</Notice>
      <SeatList seating={seating} max={PLAYERS.max} />
      <RevealWarning options={view.options} players={seating.names.length} />
      <p className="font-bold">{t("setup.take", { players })}</p>
      <CardsToTake players={players} options={{ ...view.options, pointCards: "app" }} />
    </Sheet>
  );
}
