import { type CueId, introduction } from "@nightkeeper/engine/last-night";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { NarratorControls } from "@/features/narrator/NarratorControls";
import { useBroadcast } from "@/features/narrator/useBroadcast";
import { useNarration } from "@/features/narrator/useNarration";
import { Button } from "@/ui/Button";
import { Icon } from "@/ui/Icon";
import type { IconName } from "@/ui/icon-set";
import { useKeys } from "@/ui/useKeys";
import { Cards, type Face } from "../Card";

const BACK: Face = { kind: "back" };
const KILL: Face = { kind: "kill" };
const evidence = (value: number): Face => ({ kind: "evidence", value });

const PICTURES: Partial<Record<CueId, IconName | Face[]>> = {
  introCity: "city",
  introBreakIn: [evidence(1), BACK, evidence(3)],
  introHiding: [BACK, BACK, BACK],
  introPolice: [{ kind: "police" }],
  introCulprit: [{ kind: "culprit" }],
  introWitness: [{ kind: "witness" }],
  introDraft: [evidence(2), KILL],
  introTestimony: "testimony",
  introPile: "moon",
  introToken: [KILL, KILL, evidence(1)],
  introCount: "eliminated",
  introAccuse: [{ kind: "culprit" }, evidence(2)],
  introPoints: [-2, 1, 3].map((value) => ({ kind: "points", value })),
};

export function Introduction({ onDone }: { onDone(): void }): ReactNode {
  const t = useTranslations("lastNightCompanion");
  const narration = useNarration(introduction, { onDone });
  const { narrator, beat, text, status } = narration;
  useBroadcast(narration);
  useKeys({
    " ": () => (status === "playing" ? narrator.pause() : narrator.play()),
    ArrowRight: () => narrator.skip(),
    ArrowLeft: () => narrator.repeat(),
  });
  const picture = PICTURES[introduction[beat]?.cue.id ?? "introBegin"] ?? "candle";
  return (
    <main className="flex grow flex-col items-center gap-6 pb-4 text-center">
      <div key={beat} className="mt-auto flex h-48 items-center gap-3 wide:h-72">
        {typeof picture === "string" ? (
          <Icon name={picture} className="animate-rise text-9xl text-candle wide:text-[13rem]" />
        ) : (
          <Cards
            faces={picture}
            className={`animate-turn wide:w-48 ${picture.length > 2 ? "w-24" : "w-32"}`}
          />
        )}
      </div>
      <h1 data-caption aria-live="polite" className="mb-auto min-h-40 max-w-4xl text-3xl wide:text-5xl">
        {text}
      </h1>
      <progress
        aria-label={t("setup.introduce")}
        value={beat + 1}
        max={introduction.length}
        className="h-1 w-full max-w-md [&::-moz-progress-bar]:bg-candle [&::-webkit-progress-bar]:bg-line [&::-webkit-progress-value]:bg-candle"
      />
      <div className="flex w-full max-w-md items-center justify-between">
        <NarratorControls narration={narration} skippable />
        <Button onClick={onDone} className="shrink-0">
          {t("skipIntroduction")}
        </Button>
      </div>
    </main>
  );
}
