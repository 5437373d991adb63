import type { Count, LastNightCompanion, Role } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import type { Companion } from "@/features/companion/useCompanion";
import { NarratorControls } from "@/features/narrator/NarratorControls";
import type { Narration } from "@/features/narrator/useNarration";
import { useSoundUnlocked } from "@/features/narrator/useVoice";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { announce } from "@/ui/announcer";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { useKeys } from "@/ui/useKeys";
import { CountSum } from "../CountSum";
import { type SeatPicker, SeatRing } from "../SeatRing";
import { StackLeft } from "../StackLeft";

export type SheetName = "menu" | "settings" | "peek" | "reseat" | "stop" | "handOver";

export interface StepProps {
  companion: Companion<LastNightCompanion>;
  narration: Narration;
  openSheet(sheet: SheetName): void;
}

interface Props extends StepProps {
  headline: string;
  /** Without `onPress`, the label says what is still missing. */
  main: { label: string; onPress?: (() => void) | undefined };
  secondary?: ReactNode;
  picker?: SeatPicker | undefined;
  count?: Count | undefined;
  middle?: ReactNode;
  /** Gives a phone's whole screen to the step's own form. */
  formOnly?: boolean;
  children?: ReactNode;
}

/** Every step's layout: the table, one headline, the caption and one main button. */
export function StepFrame({
  companion,
  narration,
  headline,
  main,
  secondary,
  picker,
  count,
  middle,
  formOnly,
  children,
}: Props): ReactNode {
  const t = useTranslations();
  const refusalText = useRefusalText();
  const { view, nameOf } = companion;
  const undo = (): void => void companion.play({ type: "undo" });
  const { narrator } = narration;
  const unlocked = useSoundUnlocked();
  useKeys({
    " ": main.onPress,
    ArrowRight: main.onPress,
    ArrowLeft: undo,
    ArrowUp: () => narrator.repeat(),
    ArrowDown: () => (narration.status === "playing" ? narrator.pause() : narrator.play()),
  });
  useEffect(() => void scrollTo(0, 0), []);
  useEffect(() => announce(headline), [headline]);

  const justClosed = view.step.name === "gift" ? view.closedCases.at(-1) : undefined;
  const roleOf = (seat: number): Role | undefined => {
    if (seat === (view.openCase ?? justClosed)?.police) return "police";
    return seat === justClosed?.culprit ? "culprit" : undefined;
  };
  const seats = view.seated.map((seat) => ({
    seat,
    name: nameOf(seat),
    role: roleOf(seat),
    eliminated: view.openCase?.eliminated.includes(seat),
    pointCards: view.players[seat]?.pointCardCount ?? 0,
  }));

  return (
    <main className="mx-auto flex w-full max-w-xl grow flex-col gap-3 wide:grid wide:max-w-none wide:grid-cols-2 wide:content-center wide:gap-x-12 wide:gap-y-4 wide:pb-8">
      <div className="text-center wide:col-start-2 wide:self-end wide:text-left">
        <h1 className="animate-rise text-3xl wide:text-5xl">{headline}</h1>
        <p
          data-caption
          className="mt-1.5 min-h-11 leading-snug text-candle wide:mt-3 wide:min-h-14 wide:text-xl"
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
        className={`wide:col-start-1 wide:row-span-3 wide:row-start-1 wide:block wide:self-center ${formOnly ? "hidden" : ""}`}
      >
        <SeatRing seats={seats} path={count?.path} picker={picker}>
          {middle ?? (count ? <CountSum count={count} /> : <StackLeft size={view.stackSize} />)}
        </SeatRing>
      </div>
      <div className="flex flex-col gap-3 wide:col-start-2 wide:text-xl">{children}</div>
      <ActionBar className="wide:static wide:col-start-2 wide:mt-0 wide:bg-none wide:p-0">
        <Notice>{refusalText(companion.refusal)}</Notice>
        <div className="flex gap-2">
          {secondary}
          <Button
            look={main.onPress ? "main" : "plain"}
            aria-disabled={!main.onPress}
            onClick={main.onPress}
            className="min-h-14! grow wide:text-2xl"
            data-main
          >
            {main.label}
          </Button>
        </div>
        <div className="flex items-center justify-between">
          <Button look="quiet" icon="undo" onClick={undo} className="whitespace-nowrap">
            {t("common.undo")}
          </Button>
          <NarratorControls narration={narration} moreSeconds={30} />
        </div>
      </ActionBar>
    </main>
  );
}
