import type { Script } from "@nightkeeper/engine/narrator";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useState } from "react";
import { NarratorControls } from "@/features/narrator/NarratorControls";
import { useBroadcast } from "@/features/narrator/useBroadcast";
import { useNarration } from "@/features/narrator/useNarration";
import { Button } from "@/ui/Button";
import { Countdown } from "@/ui/Countdown";
import { EyesClosed } from "@/ui/EyesClosed";
import { guardAgainstDoubleTap } from "@/ui/tap-guard";
import { useKeys } from "@/ui/useKeys";
import { bookmark } from "./preferences";

interface Props {
  script: Script;
  /** The same beats in the full wording. */
  inFull: Script;
  /** The last entry, by which a reload finds its place in this sequence again. */
  entry: string;
  onDone(): void;
  onLeave(): void;
}

/** An eyes-closed sequence. */
export function Night({ script, inFull, entry, onDone, onLeave }: Props): ReactNode {
  const t = useTranslations();
  const [from] = useState(bookmark.get().entry === entry ? bookmark.get() : undefined);
  const narration = useNarration(script, { onDone, from });
  const { narrator, status, text, beat } = narration;
  const hold = narrator.beat?.hold;
  useEffect(() => {
    bookmark.set({ entry, beat, holdMs: hold?.ms ?? 0 });
    return () => bookmark.set({ entry: "" });
  }, [entry, beat, hold]);
  useBroadcast(narration, true);
  const repeatInFull = (): void => narrator.retell(inFull, beat);
  const awaitsTap = status === "playing" && hold?.endsOnTap === true;

  useKeys(
    awaitsTap
      ? { " ": () => narrator.tap() }
      : {
          " ": () => (status === "playing" ? narrator.pause() : narrator.play()),
          ArrowRight: () => narrator.skip(),
          ArrowLeft: repeatInFull,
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
    <EyesClosed
      caption={status === "ready" && from ? t("lastNightCompanion.resumeNight") : text}
      countdown={hold?.countdown && <Countdown leftMs={() => narrator.holdLeftMs} />}
    >
      <div className={`flex w-full max-w-sm flex-col items-center gap-2 ${awaitsTap ? "invisible" : ""}`}>
        {status === "paused" && (
          <Button onClick={onLeave} className="text-parchment">
            {t("lastNightCompanion.leaveNight")}
          </Button>
        )}
        <NarratorControls narration={narration} moreSeconds={5} skippable onRepeatInFull={repeatInFull} />
      </div>
    </EyesClosed>
  );
}
