import { isLastChance } from "@nightkeeper/engine/mafia";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { Control, NarratorControls } from "@/features/narrator/NarratorControls";
import type { Narration } from "@/features/narrator/useNarration";
import { useRefusalText } from "@/i18n/useRefusalText";
import { ActionBar } from "@/ui/ActionBar";
import { announce } from "@/ui/announcer";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { useKeys } from "@/ui/useKeys";
import { useHeadline } from "../show/useHeadline";
import type { TableProps } from "./table";

export interface DayProps extends TableProps {
  narration: Narration;
  told: boolean;
}

interface Props extends DayProps {
  /** Without `onPress`, the label says what is still missing. */
  main: { label: string; onPress: (() => void) | undefined };
  timer?: ReactNode;
  children: ReactNode;
}

/** Every step of the day: a headline, the caption, and under the thumb the way on. */
export function DayFrame({ companion, narration, told, main, timer, children }: Props): ReactNode {
  const t = useTranslations();
  const refusalText = useRefusalText();
  const { view, play } = companion;
  const headline = useHeadline(view, told);
  const undo = (): void => void play({ type: "undo" });
  // Until the news is told, Space hurries it.
  useKeys({ " ": told ? main.onPress : undefined, ArrowLeft: undo });
  useEffect(() => void scrollTo(0, 0), []);
  useEffect(() => announce(headline), [headline]);
  return (
    <main data-roomy className="mx-auto flex w-full max-w-xl grow flex-col gap-2 wide:max-w-3xl">
      <div>
        <div className="flex min-h-10 items-center justify-between gap-3">
          <h1 className="text-3xl wide:text-5xl">{headline}</h1>
          {told && timer}
        </div>
        <p data-caption className="min-h-11 leading-snug text-candle wide:text-xl">
          {narration.status === "ready" ? (
            <Button icon="sound" onClick={() => narration.narrator.play()}>
              {t("narrator.unlock")}
            </Button>
          ) : (
            narration.text
          )}
        </p>
      </div>
      <Notice tone="hint">{told && isLastChance(view) && t("mafia.lastChance")}</Notice>
      {children}
      <ActionBar className="gap-1.5! pb-1!">
        <Notice>{refusalText(companion.refusal)}</Notice>
        <Button data-main look="main" className="px-3!" aria-disabled={!main.onPress} onClick={main.onPress}>
          {main.label}
        </Button>
        <NarratorControls narration={narration} {...(timer !== undefined && { moreSeconds: 30 })}>
          <Control icon="undo" onClick={undo}>
            {t("common.undo")}
          </Control>
        </NarratorControls>
      </ActionBar>
    </main>
  );
}
