import type { LastNightCompanion } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { undoStacks } from "@/features/companion/undo-targets";
import type { Companion } from "@/features/companion/useCompanion";
import { Control, NarratorControls } from "@/features/narrator/NarratorControls";
import type { Narration } from "@/features/narrator/useNarration";
import { useSoundUnlocked } from "@/features/narrator/useVoice";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { announce } from "@/ui/announcer";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { useKeys } from "@/ui/useKeys";
import type { SeatPicker } from "../SeatRing";
import { CaseRing } from "./CaseRing";
import { StepGuide } from "./StepGuide";
import { useHeadline } from "./step-words";
import { useMoveText } from "./useMoveText";

export type SheetName = "menu" | "settings" | "peek" | "reseat" | "handOver";

export interface StepProps {
  companion: Companion<LastNightCompanion>;
  narration: Narration;
  repeatInFull(): void;
  openSheet(sheet: SheetName): void;
}

interface Props extends StepProps {
  /** Without `onPress`, the label says what is still missing. */
  main?: { label: string; onPress?: (() => void) | undefined } | undefined;
  /** Goes before the main button. */
  buttons?: ReactNode;
  /** Goes above the buttons, and says what to tap. */
  prompt?: ReactNode;
  picker?: SeatPicker | undefined;
  countdown?: ReactNode;
  /** Takes the ring's place on a phone. */
  form?: ReactNode;
  children?: ReactNode;
}

/** Every step's layout: the table, one headline, the caption, and under the thumb whatever can be tapped. */
export function StepFrame(props: Props): ReactNode {
  const { companion, narration, repeatInFull, openSheet, main, buttons, prompt, form, children } = props;
  const t = useTranslations();
  const refusalText = useRefusalText();
  const moveText = useMoveText();
  const { view, nameOf, record } = companion;
  const headline = useHeadline(view, nameOf);
  const undo = (): void => void companion.play({ type: "undo" });
  const { narrator } = narration;
  const unlocked = useSoundUnlocked();
  useKeys({
    " ": main?.onPress,
    ArrowRight: main?.onPress,
    ArrowLeft: undo,
    ArrowUp: repeatInFull,
    ArrowDown: () => (narration.status === "playing" ? narrator.pause() : narrator.play()),
  });
  useEffect(() => void scrollTo(0, 0), []);
  useEffect(() => announce(headline), [headline]);
  // A card that a player entered is what Undo would now take back.
  const undoable = undoStacks(record.entries, companion.rules).undo.at(-1)?.move;
  const last = record.entries.at(-1);
  const byPlayer =
    last?.requested && last.move.type === "peek"
      ? t("lastNightCompanion.own.seen", { name: nameOf(last.move.seat) })
      : undoable?.type === "notePoint" && moveText(undoable, nameOf);

  return (
    <main className="mx-auto flex w-full max-w-xl grow flex-col gap-2 wide:grid wide:max-w-none wide:grid-cols-2 wide:content-center wide:gap-x-12 wide:gap-y-4 wide:pb-8">
      <div className="text-center wide:col-start-2 wide:self-end wide:text-left">
        <h1 className="animate-rise text-3xl short:text-2xl wide:text-5xl">{headline}</h1>
        <p
          data-caption
          className="mt-1 min-h-11 leading-snug text-candle wide:mt-3 wide:min-h-14 wide:text-xl"
        >
          {narration.status === "ready" && narrator.script.length > 0 ? (
            <Button icon="sound" onClick={() => narrator.play()}>
              {t(unlocked ? "narrator.resume" : "narrator.unlock")}
            </Button>
          ) : (
            narration.text
          )}
        </p>
      </div>
      <div
        className={`wide:col-start-1 wide:row-span-3 wide:row-start-1 wide:block wide:self-center ${form ? "hidden" : ""}`}
      >
        <CaseRing {...{ view, nameOf }} picker={props.picker} countdown={props.countdown} />
      </div>
      <div className="flex flex-col gap-3 wide:col-start-2 wide:text-xl">
        <StepGuide view={view} nameOf={nameOf} />
        {form}
        {children}
      </div>
      <ActionBar className="gap-1.5! pb-1! wide:static wide:col-start-2 wide:mt-0 wide:bg-none wide:p-0">
        <Notice>{refusalText(companion.refusal)}</Notice>
        <p role="status" className="text-center text-sm text-muted empty:absolute">
          {byPlayer}
        </p>
        {prompt && (
          <div className="flex min-h-11 items-center justify-center gap-2 text-center leading-tight font-semibold wide:justify-start wide:text-xl">
            {prompt}
          </div>
        )}
        <div className="flex gap-1.5 empty:hidden">
          {buttons}
          {main && (
            <Button
              look={main.onPress ? "main" : "plain"}
              aria-disabled={!main.onPress}
              onClick={main.onPress}
              className="min-h-14! grow px-3! wide:text-2xl"
              data-main
            >
              {main.label}
            </Button>
          )}
        </div>
        <NarratorControls narration={narration} moreSeconds={30} onRepeatInFull={repeatInFull}>
          <Control icon="undo" onClick={undo}>
            {t("common.undo")}
          </Control>
          <Control icon="settings" onClick={() => openSheet("settings")}>
            {t("lastNightCompanion.pace.title")}
          </Control>
        </NarratorControls>
      </ActionBar>
    </main>
  );
}
