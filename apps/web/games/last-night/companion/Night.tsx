import type { Script } from "@nightkeeper/engine/narrator";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { NarratorControls } from "@/features/narrator/NarratorControls";
import { useNarration } from "@/features/narrator/useNarration";
import { Button } from "@/ui/Button";
import { Countdown } from "@/ui/Countdown";
import { Icon } from "@/ui/Icon";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { useKeys } from "@/ui/useKeys";
import { bookmark } from "./preferences";

interface Props {
  script: Script;
  /** The last entry, by which a reload finds its place in this sequence again. */
  entry: string;
  onDone(): void;
  onLeave(): void;
}

/** An eyes-closed sequence. The screen is nearly black throughout: a change of light shows through eyelids. */
export function Night({ script, entry, onDone, onLeave }: Props): ReactNode {
  const t = useTranslations();
  const [from] = useState(bookmark.get().entry === entry ? bookmark.get() : undefined);
  const narration = useNarration(script, { onDone, from });
  const { narrator, status, text, beat } = narration;
  const hold = narrator.beat?.hold;
  useEffect(() => {
    bookmark.set({ entry, beat, holdMs: hold?.ms ?? 0 });
    return () => bookmark.set({ entry: "" });
  }, [entry, beat, hold]);
  const awaitsTap = status === "playing" && hold?.endsOnTap === true;

  useKeys(
    awaitsTap
      ? { " ": () => narrator.tap() }
      : {
          " ": () => (status === "playing" ? narrator.pause() : narrator.play()),
          ArrowRight: () => narrator.skip(),
          ArrowLeft: () => narrator.repeat(),
        },
  );
  useEffect(() => {
    if (!awaitsTap) return;
    const signal = (): void => {
      // The finger comes up where the controls are about to be.
      guardAgainstDoubleTap();
      narrator.tap();
    };
    addEventListener("pointerdown", signal);
    return () => removeEventListener("pointerdown", signal);
  }, [awaitsTap, narrator]);

  return (
    <main className="fixed inset-0 z-20 flex flex-col items-center bg-black p-4 text-center text-[#7d7468] select-none [--color-muted:#7d7468]">
      <div className="my-auto flex flex-col items-center gap-6">
        <Icon name="moon" className="text-6xl text-[#2a251f] wide:text-8xl" />
        <h1 data-caption aria-live="polite" className="min-h-28 max-w-4xl text-3xl wide:text-5xl">
          {status === "ready" && from ? t("lastNightCompanion.resumeNight") : text}
        </h1>
        <p className="h-16 text-6xl">{hold?.countdown && <Countdown leftMs={() => narrator.holdLeftMs} />}</p>
      </div>
      <div className={`flex flex-col items-center gap-2 ${awaitsTap ? "invisible" : ""}`}>
        {status === "paused" && (
          <Button onClick={onLeave} className="text-parchment">
            {t("lastNightCompanion.leaveNight")}
          </Button>
        )}
        <NarratorControls narration={narration} moreSeconds={5} />
      </div>
    </main>
  );
}
